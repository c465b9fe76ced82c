#include <iostream>
using namespace std;
int main() {
    int x = 0, y = 0, n = 0;
    cin >> x, y, n;
    for (int i = 1; i <= n; i++) {
        if (i % x == 0 && i % y == 0) cout << "FizzBuzz\n";
        else if (i % x == 0) cout << "Fizz\n";
        else if (i % y == 0) cout << "Buzz\n";
        else cout << i << "\n";
    }
}
