/* Starts the runtime. */
#include "start.h"

#include "delivery.h"
#include "../system/options.h"
#include "../system/stack.h"
#include "../heap/statistics.h"

#ifdef HS_POINTERS_IN_MEMORY
Word *hs_hp, *hs_sp;
#endif

static void (*first_to_run)(void);

static void arrive_on_main_stack(void) {
  hs_hp = hs_heap.nursery.start;
  hs_sp = hs_stack->base;
  *hs_sp++ = HS_SMALL(0); /* hs_force_last looks at the top slot */
  first_to_run();
}

void hs_start_runtime(int argc, char **argv, HsContext *caller, void (*run)(void)) {
  hs_read_options(argc, argv);
  hs_create_heap();
  hs_create_main_stack();
  hs_start_delivery();
  hs_survive_failed_writes();
  hs_start_statistics();
  first_to_run = run;
  hs_prepare_context(&hs_stack->context, hs_stack->native, hs_stack->bytes, arrive_on_main_stack);
  hs_switch_context(caller, &hs_stack->context);
}
