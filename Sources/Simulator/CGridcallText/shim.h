#include <iconv.h>
#include <locale.h>
#include <stdint.h>
#include <time.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

// glibc declares this only when asked to, before its first header.
extern int wcwidth(wchar_t);

/// A UTF-8 locale, or NULL where the system has none.
static inline locale_t width_locale(void) {
  locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  return locale ? locale : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
}

/// The columns that a scalar takes under the given locale, whatever the process's own is; -1 if it is not printable.
static inline int width_of(uint32_t scalar, locale_t locale) {
  locale_t previous = uselocale(locale);
  int width = wcwidth((wchar_t)scalar);
  uselocale(previous);
  return width;
}

/// Converts text from one encoding to another, and leaves in the two counts what was not read and not written. Returns
/// 0 if the system does not know one of them.
static inline int convert_text(const char *source, const char *target, const void *text, size_t *unread, void *result,
                               size_t *room) {
  iconv_t converter = iconv_open(target, source);
  if (converter == (iconv_t)-1) return 0;
  char *from = (char *)text, *to = result;
  iconv(converter, &from, unread, &to, room);
  // Some encodings hold the last letter back, in case an accent follows.
  iconv(converter, NULL, NULL, &to, room);
  iconv_close(converter);
  return 1;
}

/// The seconds from the start of 1970 to a day's start, or INT64_MIN if there is no such day.
static inline int64_t start_of_day(int year, int month, int day) {
  struct tm date = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
  int64_t seconds = timegm(&date);
  return date.tm_mon == month - 1 && date.tm_mday == day ? seconds : INT64_MIN;
}
