/* Without this, whatever a program printed before it crashed or hung would be lost with its buffer. */
#include <signal.h>
#include <stdio.h>

static void flush_and_end(int number) {
  signal(number, SIG_DFL);
  fflush(stdout);
  raise(number);
}

__attribute__((constructor)) static void flush_on_signal(void) {
  signal(SIGINT, flush_and_end);
  signal(SIGSEGV, flush_and_end);
  signal(SIGABRT, flush_and_end);
  signal(SIGFPE, flush_and_end);
}

/* A mark mustn't depend on a pause. These are weak, so a learner's own function of the same name comes first. */
#ifndef _WIN32
#ifdef __cplusplus
extern "C" {
#endif
#define NO_PAUSE(name, symbol) __attribute__((weak)) int name(void) __asm__(LABEL(__USER_LABEL_PREFIX__) symbol); int name(void) { return 0; }
#define LABEL(prefix) QUOTED(prefix)
#define QUOTED(text) #text
NO_PAUSE(no_sleep, "sleep")
NO_PAUSE(no_usleep, "usleep")
NO_PAUSE(no_nanosleep, "nanosleep")
#ifdef __cplusplus
}
#endif
#endif

/* A `void main` would end with whatever status was left over, which could pass for an error. */
#ifdef main
#undef main
void void_main(int, char **);

int main(int count, char **arguments) {
  void_main(count, arguments);
  return 0;
}
#endif
