#include "CSystem.h"

#include <malloc.h>

void keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
}
