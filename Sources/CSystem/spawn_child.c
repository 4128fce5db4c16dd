#define _GNU_SOURCE
#include "CSystem.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static void follow_parent(pid_t parent, int signal_number) {
  prctl(PR_SET_PDEATHSIG, signal_number);
  // The parent may have died before the request was made.
  if (getppid() != parent) _exit(1);
}

static _Noreturn void report_failure(int report) {
  int code = errno;
  while (write(report, &code, sizeof code) < 0 && errno == EINTR) {}
  _exit(127);
}

static _Noreturn void guard(pid_t child) {
  prctl(PR_SET_NAME, "child-guard");
  // The guard's copies of the pipes would keep their other ends from ever seeing the end of the file.
  if (syscall(SYS_close_range, 0, ~0U, 0) != 0) {
    for (int descriptor = 0; descriptor < 1024; descriptor++) close(descriptor);
  }

  sigset_t wanted;
  sigemptyset(&wanted);
  sigaddset(&wanted, SIGTERM);
  sigaddset(&wanted, SIGCHLD);
  siginfo_t ended = {0};
  while (sigwaitinfo(&wanted, NULL) != SIGTERM) {
    if (waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == child) break;
  }

  int status = 0;
  kill(-child, SIGKILL);
  waitpid(child, &status, 0);
  _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

static _Noreturn void run(char *const argv[], const int streams[3], int report, pid_t parent, bool guarded) {
  // A session of its own keeps the program off the terminal, and Ctrl-C and Ctrl-Z off the program.
  setsid();
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  follow_parent(parent, guarded ? SIGTERM : SIGKILL);

  if (guarded) {
    parent = getpid();
    pid_t child = fork();
    if (child < 0) report_failure(report);
    setpgid(child, child);
    if (child > 0) guard(child);
    follow_parent(parent, SIGKILL);
  }

  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  for (int stream = 0; stream < 3; stream++) dup2(streams[stream], stream);
  execvp(argv[0], argv);
  report_failure(report);
}

pid_t spawn_child(char *const argv[], int input, int output, int error, bool guarded) {
  int report[2];
  if (pipe2(report, O_CLOEXEC) != 0) return -1;

  // The caller's handlers must not run in the child.
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  pid_t parent = getpid();
  pid_t child = fork();
  if (child == 0) run(argv, (int[]){input, output, error}, report[1], parent, guarded);
  int code = errno;

  close(report[1]);
  if (child > 0 && read(report[0], &code, sizeof code) > 0) {
    waitpid(child, NULL, 0);
    child = -1;
  }
  close(report[0]);
  sigprocmask(SIG_SETMASK, &before, NULL);
  errno = code;
  return child;
}
