/* What an executable and a library both do first. */
#ifndef HS_START_H
#define HS_START_H
#include "system.h"

/* Reads the options, makes the heap, and calls `run` on the main thread's new stack. `run` must not return. */
HS_API HS_NORETURN void hs_start_runtime(int argc, char **argv, void (*run)(void));

#endif
