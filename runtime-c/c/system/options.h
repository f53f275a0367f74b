/* The options that a program takes between +RTS and -RTS. */
#ifndef HS_OPTIONS_H
#define HS_OPTIONS_H
#include "system.h"

/* Sizes are in bytes, and 0 leaves the choice to the runtime. */
typedef struct {
  Word nursery, max_heap, max_stack;
  int statistics, stress, verify;
} HsOptions;
extern HsOptions hs_options;

/* Sets hs_options, and leaves the other arguments in hs_argv. */
HS_API void hs_read_options(int argc, char **argv);

#endif
