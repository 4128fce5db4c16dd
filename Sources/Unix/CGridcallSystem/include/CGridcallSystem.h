// Every call that gridcall makes to the operating system, in plain types, so that its Swift is the same everywhere.
//
// A function that can fail returns the error's number, negated, unless it says otherwise. A call that a signal
// interrupts is made again.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { sys_input, sys_output, sys_errors };

/// The bytes that a buffer for a path must have.
enum { sys_path_length = 4097 };

/// The numbers of the errors that callers tell apart.
extern const int sys_no_such_file, sys_not_a_folder, sys_file_exists, sys_not_a_plain_file, sys_read_only,
    sys_broken_pipe,
    sys_would_block;

// MARK: The process

/// Makes failed writes return errors where they would kill without a word, and fills the place of any standard stream
/// that is closed, which the next file to be opened would otherwise take.
void sys_prepare_process(void);

/// The argument at an index, or NULL just past the last. Swift's own CommandLine is empty where /proc is not mounted.
const char *sys_argument(int index);

/// An environment variable, or NULL.
const char *sys_variable(const char *name);

/// The words for an error's number.
const char *sys_error_text(int code);

/// A clock that no change of the date disturbs.
int64_t sys_milliseconds(void);

/// Has malloc keep a few megabytes that were freed, instead of handing them back to the kernel at once.
void sys_keep_freed_memory(void);

/// How many cores the processor has.
long sys_core_count(void);

_Noreturn void sys_exit(int status);

/// Ends the process by a signal, which tells a shell or a script what happened.
void sys_die_by(int signal_number);

// MARK: Descriptors

/// Opens a file to read. Without `waits`, a pipe that has no writer does not hold the caller up.
int sys_open(const char *path, bool waits);
void sys_close(int descriptor);
/// The size of an ordinary file, or -1 for anything else.
int64_t sys_file_size(int descriptor);
long sys_read(int descriptor, void *bytes, size_t count);
long sys_read_at(int descriptor, void *bytes, size_t count, int64_t offset);
long sys_write(int descriptor, const void *bytes, size_t count);
/// Writes everything, however long that takes. Returns 0 on success.
int sys_write_all(int descriptor, const void *bytes, size_t count);
/// Makes a pipe that children do not inherit, with the end to read first. Both are -1 on failure.
void sys_pipe(int ends[2]);
void sys_never_block(int descriptor);

/// Sleeps until one of some descriptors can be read, or `writable` written, or the milliseconds are up; -1 stands for
/// no descriptor and for no limit. Returns false if the first descriptor is a terminal that has gone.
bool sys_wait(const int *readable, size_t count, int writable, int milliseconds);

// MARK: Paths

/// Writes a file whole or not at all, by way of a neighbour in `folder`, which is empty or ends in a slash.
int sys_write_file(const char *path, const char *folder, const void *bytes, size_t count, bool replaces);
void sys_remove_file(const char *path);
/// Takes a lock that lasts until the descriptor is closed, without waiting for it.
int sys_lock(int descriptor);
/// Makes a folder, unless it exists.
int sys_make_folder(const char *path);
/// Makes a new folder. The XXXXXX that the path ends in become the rest of its name.
int sys_make_temporary_folder(char *path);
/// Removes a folder with all that is in it, without following links.
void sys_remove_folder(const char *path);
/// Returns 0 if the path can be read.
int sys_check_readable(const char *path);
bool sys_can_run(const char *path);
/// Whether the path leads to a folder, a device or a pipe.
bool sys_is_special(const char *path);
bool sys_real_path(const char *path, char *result);
bool sys_read_link(const char *path, char *result);
/// Returns NULL, and sets `code`, on failure.
void *sys_open_folder(const char *path, int *code);
/// The next name, or NULL after the last, which closes the folder.
const char *sys_next_name(void *folder);

// MARK: Children

bool sys_is_root(void);
/// Starts a program, without a shell, that cannot outlive the caller, even if the caller is killed. With
/// `ends_descendants`, nor can whatever it starts. Returns a process id.
int sys_start_child(char *const argv[], int input, int output, int errors, bool ends_descendants);
/// The same for a browser, which ends with all that it starts. It takes its input as descriptor 3 and its output as 4.
/// `home` is its folder for every file, and is removed once it has ended.
int sys_start_browser(char *const argv[], int input, int output, int errors, const char *home);

/// Ends a child if it is still running, and returns its exit status: 128 and the signal's number after a signal.
int sys_end_child(int child, bool ends_descendants);

/// Runs a program on the caller's own terminal, without a shell, and returns its exit status once it has ended.
int sys_run_in_foreground(char *const argv[]);

// MARK: The terminal

bool sys_is_terminal(int descriptor);
/// Returns false for a terminal that reports no size.
bool sys_terminal_size(int *columns, int *rows);
/// Gives a cell's size in pixels. Returns false for a terminal that reports none.
bool sys_cell_size(int *width, int *height);
/// Makes the terminal itself standard input.
void sys_reopen_keyboard(void);
/// Sets the locale of characters, by name or with "" from the environment. Returns its encoding, or NULL on failure.
const char *sys_select_locale(const char *name);

/// Comes before ncurses starts: notes the terminal's modes, and takes out of the environment what would mislead it.
void sys_prepare_terminal(void);
/// Comes after ncurses starts: turns Ctrl-S off, and has a crash write `reset` and put the noted modes back.
void sys_take_terminal(const char *reset);

/// What the signals since the last look ask for.
typedef struct {
  /// The number of one that asks the program to end, or 0.
  int ending;
  bool stops, resumes, resizes;
} sys_signals;

/// The numbers of the signals for a terminal that has gone, and for Ctrl-C.
extern const int sys_hang_up, sys_interrupt;

/// Brings signals to a pipe, so that none can slip in between a check and a wait, and returns its end to watch. It must
/// come before ncurses starts, which installs its own handlers only where there are none.
int sys_catch_signals(void);
sys_signals sys_take_signals(void);
/// Stops the process as Ctrl-Z would have, and returns when it is continued.
void sys_stop(void);

/// A second descriptor for standard output.
int sys_copy_output(void);
/// A file that has no name, or -1.
int sys_scratch_file(void);
/// Points a copy of standard output at the start of a scratch file.
void sys_divert(int copy, int scratch);
/// Points it back, and returns how many bytes went to the file.
long sys_end_diversion(int copy, int scratch);
/// Writes to standard output as much as it takes without waiting.
long sys_write_now(const void *bytes, size_t count);
/// Drops what the terminal has yet to show.
void sys_drop_output(void);
