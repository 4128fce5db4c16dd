// Package.swift gives no pkgConfig, since SwiftPM would drop that file's flags and the wide-character API with them.
#define NCURSES_WIDECHAR 1
#include "CGridcallNcurses.h"

#include <curses.h>

#if NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR < 601
#error "gridcall needs ncurses 6.1 or later; on a Mac, run brew install ncurses, and build with make"
#endif

// Reading from a window would refresh it; reading from a pad does not.
static WINDOW *key_pad;

bool curses_open(const char *term, int output) {
  if (newterm(term, fdopen(output, "w"), fdopen(0, "r")) == NULL) return false;
  cbreak();
  noecho();
  nonl();
  typeahead(-1);
  return true;
}

void curses_keep_modes(void) { def_prog_mode(); }

void curses_end(void) { endwin(); }

bool curses_has_ended(void) { return isendwin(); }

void curses_resume(void) {
  reset_prog_mode();
  if (isendwin()) doupdate();
}

void curses_resize(int rows, int columns) {
  resize_term(rows, columns);
  clearok(stdscr, true);
}

void curses_erase(void) { werase(stdscr); }

void curses_move_cursor(int row, int column) { wmove(stdscr, row, column); }

void curses_show_cursor(bool shows) { curs_set(shows ? 1 : 0); }

void curses_refresh(void) { wrefresh(stdscr); }

void curses_start_colors(void) {
  start_color();
  use_default_colors();
}

int curses_pair_count(void) { return COLOR_PAIRS; }

void curses_set_pair(int pair, int ink, int paper) { init_extended_pair(pair, ink, paper); }

void curses_forget_pairs(void) { reset_color_pairs(); }

void curses_put(int row, int column, int count, uint32_t base, uint32_t mark1, uint32_t mark2, uint32_t mark3,
                bool is_bold, bool is_dim, int pair) {
  wchar_t text[] = {(wchar_t)base, (wchar_t)mark1, (wchar_t)mark2, (wchar_t)mark3, 0};
  attr_t attributes = (is_bold ? A_BOLD : 0) | (is_dim ? A_DIM : 0);
  cchar_t cell;
  // Pairs above 32767 fit only through the last argument.
  if (setcchar(&cell, text, attributes, 0, &pair) != OK) return;
  if (count == 1) {
    mvwadd_wchnstr(stdscr, row, column, &cell, 1);
  } else {
    mvwhline_set(stdscr, row, column, &cell, count);
  }
}

void curses_start_keys(int escape_delay) {
  key_pad = newpad(1, 1);
  keypad(key_pad, true);
  nodelay(key_pad, true);
  set_escdelay(escape_delay);
  // Otherwise each click waits a sixth of a second to see whether it is a double one.
  mouseinterval(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED | REPORT_MOUSE_POSITION, NULL);
}

void curses_define_key(const char *sequence, int code) { define_key(sequence, code); }

curses_input curses_read(uint32_t *code) {
  wint_t character = 0;
  int result = wget_wch(key_pad, &character);
  *code = (uint32_t)character;
  return result == OK ? curses_character : result == KEY_CODE_YES ? curses_key_code : curses_nothing;
}

const char *curses_key_name(int code) { return keyname(code); }

bool curses_take_mouse_event(curses_mouse_event *event) {
  MEVENT own;
  if (getmouse(&own) != OK) return false;
  *event = (curses_mouse_event){
      .column = own.x,
      .row = own.y,
      .is_click = (own.bstate & BUTTON1_PRESSED) != 0,
      .is_drag = (own.bstate & REPORT_MOUSE_POSITION) != 0,
      .is_wheel_up = (own.bstate & BUTTON4_PRESSED) != 0,
      .is_wheel_down = (own.bstate & BUTTON5_PRESSED) != 0,
  };
  return true;
}

// This comes late, since it defines hundreds of macros with plain names such as `lines` and `columns`.
#include <term.h>

bool curses_load_entry(const char *term, int output) {
  int status = 0;
  return setupterm(term, output, &status) == OK;
}

const char *curses_entry_string(const char *name) {
  const char *value = tigetstr(name);
  return value == (char *)-1 ? NULL : value;
}

int curses_entry_color_count(void) { return tigetnum("colors"); }

// ncurses has no switch for scrolling, so the terminal's means of doing that are forgotten.
void curses_forbid_sliding(void) {
  idcok(stdscr, false);
  change_scroll_region = scroll_forward = scroll_reverse = parm_index = parm_rindex = NULL;
  insert_line = delete_line = parm_insert_line = parm_delete_line = NULL;
}
