/* The C finalizers of foreign pointers. Each runs once: when asked to, or else at exit. */
#include <stdint.h>
#include <stdlib.h>

typedef struct Finalizer {
  struct Finalizer *older, *newer;
  void (*function)(void);
  void *environment, *object;
  int takes_environment;
} Finalizer;

/* A ring through this head, which is no finalizer itself. */
static Finalizer finalizer_ring;

void hs_run_finalizer(void *handle) {
  Finalizer due = *(Finalizer *)handle;
  due.older->newer = due.newer;
  due.newer->older = due.older;
  free(handle);
  if (due.takes_environment) ((void (*)(void *, void *))due.function)(due.environment, due.object);
  else ((void (*)(void *))due.function)(due.object);
}

static void finalizer_run_all(void) {
  while (finalizer_ring.older != &finalizer_ring) hs_run_finalizer(finalizer_ring.older);
}

/* Yields a handle for hs_run_finalizer, or null if memory has run out. */
void *hs_add_finalizer(int64_t function, int64_t takes_environment, void *environment, void *object) {
  Finalizer *added = malloc(sizeof *added);
  if (!added) return NULL;
  if (!finalizer_ring.older) {
    finalizer_ring.older = finalizer_ring.newer = &finalizer_ring;
    atexit(finalizer_run_all);
  }
  *added = (Finalizer){finalizer_ring.older, &finalizer_ring, (void (*)(void))(uintptr_t)function,
                       environment,          object,          takes_environment != 0};
  added->older->newer = finalizer_ring.older = added;
  return added;
}
