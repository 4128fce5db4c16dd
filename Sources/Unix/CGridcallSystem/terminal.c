#include "platform.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <termios.h>

static const int crashes[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};

// A handler can reach only globals, and may not allocate. These are set once, before it is installed.
static struct termios first_modes;
static char *crash_reset;
static struct sigaction earlier_actions[NSIG];

bool sys_is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool sys_terminal_size(int *columns, int *rows) {
  struct winsize window;
  if (ioctl(sys_output, TIOCGWINSZ, &window) != 0) return false;
  *columns = window.ws_col;
  *rows = window.ws_row;
  return *columns > 0 && *rows > 0;
}

bool sys_cell_size(int *width, int *height) {
  struct winsize window;
  if (ioctl(sys_output, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) return false;
  // xterm counts its border in, which the division drops.
  *width = window.ws_xpixel / window.ws_col;
  *height = window.ws_ypixel / window.ws_row;
  return *width > 1 && *height > 1;
}

void sys_reopen_keyboard(void) {
  int terminal = open("/dev/tty", O_RDWR);
  if (terminal <= sys_input) return;
  dup2(terminal, sys_input);
  close(terminal);
}

const char *sys_select_locale(const char *name) { return setlocale(LC_CTYPE, name) ? nl_langinfo(CODESET) : NULL; }

void sys_prepare_terminal(void) {
  // Exported, these two freeze the size, whatever use_env and use_tioctl are told.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  // The delays in entries such as vt100 are for hardware, and would make every frame sleep.
  setenv("NCURSES_NO_PADDING", "1", 0);
  tcgetattr(sys_input, &first_modes);
}

static void give_terminal_back(int number) {
  if (crash_reset != NULL) sys_write(sys_output, crash_reset, strlen(crash_reset));
  tcsetattr(sys_input, TCSANOW, &first_modes);
  sigaction(number, &earlier_actions[number], NULL);
  raise(number);
}

void sys_take_terminal(const char *reset) {
  // A stray Ctrl-S would seem to hang the program.
  struct termios modes;
  tcgetattr(sys_input, &modes);
  modes.c_iflag &= ~(tcflag_t)IXON;
  tcsetattr(sys_input, TCSANOW, &modes);

  // A stack overflow leaves no stack to run the handler on.
  static char spare_stack[1 << 17];
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  crash_reset = strdup(reset);
  struct sigaction action = {.sa_handler = give_terminal_back, .sa_flags = SA_ONSTACK};
  for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
    sigaction(crashes[index], &action, &earlier_actions[crashes[index]]);
  }
}

int sys_copy_output(void) { return fcntl(sys_output, F_DUPFD_CLOEXEC, 3); }

int sys_scratch_file(void) {
#ifdef USES_LINUX
  return memfd_create("frame", MFD_CLOEXEC);
#else
  char path[sys_path_length];
  const char *folder = getenv("TMPDIR");
  snprintf(path, sizeof path, "%s/gridcall-XXXXXX", folder != NULL ? folder : "/tmp");
  int descriptor = mkstemp(path);
  if (descriptor >= 0) unlink(path);
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return descriptor;
#endif
}

void sys_divert(int copy, int scratch) {
  lseek(scratch, 0, SEEK_SET);
  dup2(scratch, copy);
}

long sys_end_diversion(int copy, int scratch) {
  dup2(sys_output, copy);
  fcntl(copy, F_SETFD, FD_CLOEXEC);
  long count = lseek(scratch, 0, SEEK_CUR);
  return count > 0 ? count : 0;
}

long sys_write_now(const void *bytes, size_t count) {
  // The shell shares this flag, so it is set only for the moment.
  int flags = fcntl(sys_output, F_GETFL);
  fcntl(sys_output, F_SETFL, flags | O_NONBLOCK);
  long written = sys_write(sys_output, bytes, count);
  fcntl(sys_output, F_SETFL, flags);
  return written;
}

void sys_drop_output(void) { tcflush(sys_output, TCOFLUSH); }
