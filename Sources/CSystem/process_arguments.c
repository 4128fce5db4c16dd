#include "CSystem.h"

static char **arguments;

// glibc calls constructors with the arguments of main.
__attribute__((constructor)) static void remember(int count, char **values) {
  (void)count;
  arguments = values;
}

const char *process_argument(int index) { return arguments[index]; }
