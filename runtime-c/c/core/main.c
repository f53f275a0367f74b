/* The start of an executable. */
#include "start.h"

#ifndef HS_LIBRARY
#include <stdlib.h>

static void run_program(void) {
  hs_program.main();
  exit(0);
}

int main(int argc, char **argv) { hs_start_runtime(argc, argv, run_program); }
#endif
