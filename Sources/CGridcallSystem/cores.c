#include "platform.h"

#include <pthread.h>
#include <stdatomic.h>

enum { most_helpers = 15, stack_bytes = 8 << 20 };

typedef struct {
  long count;
  atomic_long next;
  void *context;
  void (*work)(void *context, long index);
} shared_work;

static void *take_turns(void *argument) {
  shared_work *shared = argument;
  for (long index; (index = atomic_fetch_add(&shared->next, 1)) < shared->count;) shared->work(shared->context, index);
  return NULL;
}

long sys_core_count(void) { return sysconf(_SC_NPROCESSORS_ONLN); }

void sys_on_all_cores(long count, void *context, void (*work)(void *context, long index)) {
  shared_work shared = {count, 0, context, work};
  long cores = sys_core_count();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);

  // A helper that cannot be started leaves its share to the others.
  pthread_t helpers[most_helpers];
  int started = 0;
  while (started < most_helpers && started + 1 < cores && started + 1 < count &&
         pthread_create(&helpers[started], &attributes, take_turns, &shared) == 0) {
    started++;
  }
  take_turns(&shared);
  while (started > 0) pthread_join(helpers[--started], NULL);
  pthread_attr_destroy(&attributes);
}
