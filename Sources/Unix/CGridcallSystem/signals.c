#include "platform.h"

const int sys_hang_up = SIGHUP, sys_interrupt = SIGINT;

/// Those that ask the program to end come first.
static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};

static int ends[2] = {-1, -1};

static void forward(int number) {
  int saved = errno;
  unsigned char byte = (unsigned char)number;
  sys_write(ends[1], &byte, 1);
  errno = saved;
}

int sys_catch_signals(void) {
  sys_pipe(ends);
  if (ends[0] < 0) return -1;
  sys_never_block(ends[0]);
  sys_never_block(ends[1]);

  sigset_t mask;
  sigemptyset(&mask);
  for (size_t index = 0; index < sizeof caught / sizeof *caught; index++) {
    signal(caught[index], forward);
    sigaddset(&mask, caught[index]);
  }
  // A parent may have left these blocked.
  sigprocmask(SIG_UNBLOCK, &mask, NULL);
  return ends[0];
}

sys_signals sys_take_signals(void) {
  sys_signals signals = {0};
  unsigned char numbers[256];
  for (long count; (count = sys_read(ends[0], numbers, sizeof numbers)) > 0;) {
    for (long index = 0; index < count; index++) {
      switch (numbers[index]) {
      case SIGWINCH: signals.resizes = true; break;
      case SIGTSTP: signals.stops = true; break;
      case SIGCONT: signals.resumes = true; break;
      default: signals.ending = signals.ending != 0 ? signals.ending : numbers[index];
      }
    }
  }
  return signals;
}

void sys_stop(void) {
  signal(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  signal(SIGTSTP, forward);
}
