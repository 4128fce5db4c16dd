// A child is ended either by the kernel, which Linux can do when its parent dies, or by a guard: a process between the
// two that ends the child's whole group when it is told to, or when a pipe from the parent closes.
#include "platform.h"

#include <sys/select.h>
#include <sys/wait.h>
#ifdef USES_LINUX
#include <sys/prctl.h>
#endif

/// Nothing is ever written to it, and the parent alone holds its end for writing.
static int lifeline[2] = {-1, -1};

static volatile sig_atomic_t is_told_to_end;

static bool needs_guard(bool ends_descendants) {
#ifdef USES_LINUX
  return ends_descendants;
#else
  (void)ends_descendants;
  return true;
#endif
}

static void follow_parent(pid_t parent) {
#ifdef USES_LINUX
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  // The parent may have died before the request was made.
  if (getppid() != parent) _exit(1);
}

static _Noreturn void report_failure(int report) {
  int code = errno;
  sys_write(report, &code, sizeof code);
  _exit(127);
}

static int reap(pid_t child) {
  int status = 0;
  (void)ATTEMPT(waitpid(child, &status, 0));
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void note_signal(int number) {
  if (number == SIGTERM) is_told_to_end = 1;
}

static bool has_ended(pid_t child) {
  siginfo_t ended = {0};
  return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == child;
}

/// A browser's helpers may write to its home until they are gone, which takes them a moment. Two seconds is the limit.
static void remove_home(pid_t child, const char *home) {
  for (int tries = 0; tries < 400 && (waitpid(-1, NULL, WNOHANG) >= 0 || kill(-child, 0) == 0); tries++) usleep(5000);
  sys_remove_folder(home);
}

static _Noreturn void guard(pid_t child, const char *home) {
#ifdef USES_LINUX
  prctl(PR_SET_NAME, "child-guard");
  if (home) prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  // The guard's copies of the pipes would keep their other ends from ever seeing the end of the file.
  dup2(lifeline[0], 0);
  for (int descriptor = 1; descriptor < 1024; descriptor++) close(descriptor);

  // Signals are blocked but within pselect, so none comes between a check and the wait.
  sigset_t allowed;
  sigfillset(&allowed);
  sigdelset(&allowed, SIGTERM);
  sigdelset(&allowed, SIGCHLD);
  while (!is_told_to_end && !has_ended(child)) {
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(0, &watched);
    if (pselect(1, &watched, NULL, NULL, NULL, &allowed) >= 0 || errno != EINTR) break;
  }

  kill(-child, SIGKILL);
  int status = reap(child);
  if (home) remove_home(child, home);
  _exit(status);
}

/// Gives a browser its descriptors and its home. Returns `report`, which has moved out of their way.
static int prepare_browser(int report, const char *home) {
  report = fcntl(report, F_DUPFD_CLOEXEC, 5);
  dup2(0, 3);
  dup2(1, 4);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), 0);
  dup2(2, 1);
  const char *variables[] = {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"};
  for (size_t index = 0; index < sizeof variables / sizeof *variables; index++) setenv(variables[index], home, 1);
  return report;
}

static _Noreturn void run(char *const argv[], const int streams[3], int report, pid_t parent, bool is_guarded,
                          const char *home) {
  // A session of its own keeps the program off the terminal, and Ctrl-C and Ctrl-Z off the program.
  setsid();
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);

  if (is_guarded) {
    signal(SIGTERM, note_signal);
    signal(SIGCHLD, note_signal);
    parent = getpid();
    pid_t child = fork();
    if (child < 0) report_failure(report);
    setpgid(child, child);
    if (child > 0) guard(child, home);
  }
  follow_parent(parent);

  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  for (int stream = 0; stream < 3; stream++) dup2(streams[stream], stream);
  if (home) report = prepare_browser(report, home);
  execvp(argv[0], argv);
  report_failure(report);
}

static int start(char *const argv[], const int streams[3], bool is_guarded, const char *home) {
  int report[2];
  if (lifeline[0] < 0) sys_pipe(lifeline);
  sys_pipe(report);
  if (lifeline[0] < 0 || report[0] < 0) return -EMFILE;

  // The caller's handlers must not run in the child.
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  pid_t parent = getpid();
  pid_t child = fork();
  if (child == 0) run(argv, streams, report[1], parent, is_guarded, home);
  int code = errno;

  close(report[1]);
  if (child > 0 && read(report[0], &code, sizeof code) > 0) {
    reap(child);
    child = -1;
  }
  close(report[0]);
  sigprocmask(SIG_SETMASK, &before, NULL);
  return child > 0 ? child : -code;
}

int sys_start_child(char *const argv[], int input, int output, int errors, bool ends_descendants) {
  return start(argv, (int[]){input, output, errors}, needs_guard(ends_descendants), NULL);
}

int sys_start_browser(char *const argv[], int input, int output, int errors, const char *home) {
  return start(argv, (int[]){input, output, errors}, true, home);
}

bool sys_is_root(void) { return geteuid() == 0; }

int sys_end_child(int child, bool ends_descendants) {
  kill(child, needs_guard(ends_descendants) ? SIGTERM : SIGKILL);
  return reap(child);
}

int sys_run_in_foreground(char *const argv[]) {
  // Ctrl-C is for the program, and Ctrl-Z must stop the two together.
  void (*interrupt)(int) = signal(SIGINT, SIG_IGN), (*quit)(int) = signal(SIGQUIT, SIG_IGN);
  void (*stop)(int) = signal(SIGTSTP, SIG_DFL);
  pid_t child = fork();
  if (child == 0) {
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    execvp(argv[0], argv);
    _exit(127);
  }
  int status = child < 0 ? -errno : reap(child);
  signal(SIGINT, interrupt);
  signal(SIGQUIT, quit);
  signal(SIGTSTP, stop);
  return status;
}
