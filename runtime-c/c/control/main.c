/* The start of an executable. */
#include "start.h"

#ifndef HS_LIBRARY
#include "../include/support.h"

static void run_program(void) {
  hs_program.main();
  hs_exit_process(0);
}

int main(int argc, char **argv) {
  static HsContext abandoned;
  hs_start_runtime(argc, argv, &abandoned, run_program);
  return HS_EXIT_FAILURE;
}
#endif
