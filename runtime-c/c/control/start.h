/* What an executable and a library both do first. */
#ifndef HS_START_H
#define HS_START_H
#include "../system/context.h"

/* Reads the options, makes the heap, and calls `run` on the main thread's new stack. `run` must not return, but it
 * may switch back to the caller. */
HS_API void hs_start_runtime(int argc, char **argv, HsContext *caller, void (*run)(void));

#endif
