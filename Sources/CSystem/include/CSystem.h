#include <stdbool.h>
#include <sys/types.h>

/// Starts a program, without a shell, that cannot outlive the caller, even if the caller is killed.
///
/// It is in C because Swift cannot fork, and posix_spawn cannot ask for a signal on the parent's death.
/// With `guarded`, the process returned is a guard that ends the program and all its descendants on SIGTERM, and
/// otherwise exits as the program does. Returns -1 with errno set if the program could not be started.
pid_t spawn_child(char *const argv[], int input, int output, int error, bool guarded);

/// Has malloc keep a few megabytes that were freed, instead of handing them back to the kernel at once.
void keep_freed_memory(void);

/// The argument at an index, or NULL just past the last. Swift's own CommandLine is empty where /proc is not mounted.
const char *process_argument(int index);
