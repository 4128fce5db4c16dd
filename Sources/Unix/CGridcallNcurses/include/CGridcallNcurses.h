// All that gridcall asks of ncurses, in plain types.
//
// Swift must never see curses.h. On a Mac, Foundation brings in Apple's own copy of that header, which renames its
// functions to symbols that Homebrew's library lacks, and the program would not link.
#include <stdbool.h>
#include <stdint.h>

// The terminal's description.

/// Loads a terminfo entry, and returns whether the system has it.
bool curses_load_entry(const char *term, int output);
/// A string of the entry last loaded, or NULL.
const char *curses_entry_string(const char *name);
int curses_entry_color_count(void);

// The screen.

/// Starts ncurses on a descriptor, with raw keys from standard input.
bool curses_open(const char *term, int output);
/// Takes the terminal's present modes as those to return to after a stop.
void curses_keep_modes(void);
/// Gives the terminal back.
void curses_end(void);
bool curses_has_ended(void);
/// Takes the terminal again, with the modes that were kept.
void curses_resume(void);
/// Takes on a size, and has the next refresh draw everything.
void curses_resize(int rows, int columns);
void curses_erase(void);
void curses_move_cursor(int row, int column);
void curses_show_cursor(bool shows);
/// Sends what has changed.
void curses_refresh(void);
/// Has ncurses write every cell that changes, and never scroll rows or slide characters into place.
void curses_forbid_sliding(void);

// Colours and cells.

void curses_start_colors(void);
int curses_pair_count(void);
void curses_set_pair(int pair, int ink, int paper);
void curses_forget_pairs(void);
/// Sets a run of like cells without moving on or wrapping. Marks that are not needed are 0.
void curses_put(int row, int column, int count, uint32_t base, uint32_t mark1, uint32_t mark2, uint32_t mark3,
                bool is_bold, bool is_dim, int pair);

// Keys and the mouse.

typedef enum { curses_nothing, curses_character, curses_key_code } curses_input;

typedef struct {
  int column, row;
  bool is_click, is_drag, is_wheel_up, is_wheel_down;
} curses_mouse_event;

/// Starts to read keys and the mouse. An Esc waits so many milliseconds to see whether a sequence follows.
void curses_start_keys(int escape_delay);
/// Has a sequence come as a key code.
void curses_define_key(const char *sequence, int code);
/// Reads a character or a key code, without waiting.
curses_input curses_read(uint32_t *code);
/// The name of one of ncurses' own key codes, such as KEY_UP, or NULL.
const char *curses_key_name(int code);
/// Takes an event after KEY_MOUSE, the newest of a burst first. Returns false when there are no more.
bool curses_take_mouse_event(curses_mouse_event *event);
