/* The naive baseline: one printf a line, from the first argument to the second. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  for (long long n = atoll(argv[1]), last = atoll(argv[2]); n <= last; n++) {
    if (n % 15 == 0) printf("FizzBuzz\n");
    else if (n % 3 == 0) printf("Fizz\n");
    else if (n % 5 == 0) printf("Buzz\n");
    else printf("%lld\n", n);
  }
  return 0;
}
