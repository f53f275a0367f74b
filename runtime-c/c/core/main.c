/* Starts the program. */
#include "heap.h"

#include "options.h"
#include "stack.h"
#include <signal.h>
#include <stdlib.h>

#ifdef HS_POINTERS_IN_MEMORY
Word *hs_hp, *hs_sp;
#endif

static int on_memory_fault(Word address) {
  if (hs_is_heap_guard(address)) hs_heap_overflow();
  return hs_handle_stack_fault(address);
}

static void run_program(void) {
  hs_hp = hs_heap.nursery.start;
  hs_sp = hs_stack->base;
  *hs_sp++ = HS_SMALL(0); /* hs_force_last looks at the top slot */
  hs_program.main();
  exit(0);
}

int main(int argc, char **argv) {
  hs_read_options(argc, argv);
  hs_create_heap();
  hs_create_main_stack();
  hs_on_memory_fault(on_memory_fault);
  /* Writing to a closed pipe is an error that the library reports. */
  signal(SIGPIPE, SIG_IGN);
  if (hs_options.statistics) atexit(hs_print_statistics);
  hs_run_on_stack(hs_stack->native, hs_stack->bytes, run_program);
}
