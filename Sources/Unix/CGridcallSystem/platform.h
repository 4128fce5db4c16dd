// Where Linux has a better way than POSIX, both are here. Defining POSIX_ONLY takes the other on Linux too, which is how
// the paths that macOS takes are tested.
#ifdef __linux__
#define _GNU_SOURCE
#ifndef POSIX_ONLY
#define USES_LINUX 1
#endif
#endif

#include "CGridcallSystem.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// Makes a call until no signal interrupts it, and gives its result or else the negated error.
#define ATTEMPT(call)                                \
  ({                                                 \
    long result;                                     \
    while ((result = (call)) < 0 && errno == EINTR) {} \
    result < 0 ? -errno : result;                    \
  })
