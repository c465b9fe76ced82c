#include <chrono>
#include <cstdio>
#include <thread>
int main() {
  for (int n = 1; n <= 100; n++) { std::this_thread::sleep_for(std::chrono::seconds(1)); { if (n % 15 == 0) puts("FizzBuzz"); else if (n % 3 == 0) puts("Fizz"); else if (n % 5 == 0) puts("Buzz"); else printf("%d\n", n); } }
}
