#include <cstdio>
#include <ranges>
int main() {
  for (int n : std::views::iota(1, 101)) { if (n % 15 == 0) puts("FizzBuzz"); else if (n % 3 == 0) puts("Fizz"); else if (n % 5 == 0) puts("Buzz"); else printf("%d\n", n); }
}
