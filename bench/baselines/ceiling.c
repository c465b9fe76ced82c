/* The write ceiling: one constant 64 KiB buffer, until as many bytes as the argument are written. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
  static char buffer[64 * 1024];
  if (argc != 2) return 2;
  memset(buffer, 'x', sizeof buffer);
  for (long long left = atoll(argv[1]); left > 0;) {
    ssize_t written = write(1, buffer, left < (long long)sizeof buffer ? (size_t)left : sizeof buffer);
    if (written < 0) return 1;
    left -= written;
  }
  return 0;
}
