#include "platform.h"

#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

const int sys_no_such_file = ENOENT, sys_not_a_folder = ENOTDIR, sys_file_exists = EEXIST,
          sys_not_a_plain_file = EISDIR, sys_read_only = EROFS, sys_broken_pipe = EPIPE, sys_would_block = EAGAIN;

static char **arguments;

// glibc and Apple's loader both call constructors with the arguments of main.
__attribute__((constructor)) static void remember(int count, char **values) {
  (void)count;
  arguments = values;
}

const char *sys_argument(int index) { return arguments[index]; }

void sys_prepare_process(void) {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  // A stand-in gives nothing and takes nothing, as the closed stream did.
  for (int stream = sys_input; stream <= sys_errors; stream++) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == sys_input ? O_WRONLY : O_RDONLY);
  }
}

const char *sys_variable(const char *name) { return getenv(name); }

const char *sys_error_text(int code) { return strerror(code); }

int64_t sys_milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

void sys_keep_freed_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

_Noreturn void sys_exit(int status) { exit(status); }

void sys_die_by(int signal_number) {
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

#ifdef __GLIBC__
// The static Foundation names mktemp in code that gridcall never runs, and glibc has the linker warn of that. With
// this one in the program, glibc's is never looked for. Hidden, it stands in for nothing outside the program.
__attribute__((visibility("hidden"))) char *mktemp(char *pattern) {
  if (mkdtemp(pattern) == NULL || rmdir(pattern) != 0) pattern[0] = 0;
  return pattern;
}
#endif

long sys_core_count(void) { return sysconf(_SC_NPROCESSORS_ONLN); }
