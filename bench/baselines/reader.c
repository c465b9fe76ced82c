/* Reads every byte of its input, and prints how many there were. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
  static char buffer[128 * 1024];
  long long total = 0;
  for (ssize_t got; (got = read(0, buffer, sizeof buffer)) > 0;) total += got;
  printf("%lld\n", total);
  return 0;
}
