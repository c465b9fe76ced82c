#include <iostream>
#include <string>
int main() {
    for (int i = 1; i <= 100; ++i) {
        std::string out;
        if (i % 3 == 0) out += "Fizz";
        if (i % 5 == 0) out += "Buzz";
        if (out.empty())
            out = i;
        std::cout << out << '\n';
    }
}
