/* Starts the VM, loads modules and runs globals. */
#include "../heap/alert.h"
#include "../heap/collect.h"
#include "../system/options.h"
#include "../heap/statistics.h"
#include "../include/support.h"
#include "builtins.h"
#include "constants.h"
#include "control.h"
#include "foreign.h"
#include "link.h"
#include "trace.h"
#include <signal.h>
#include <stdlib.h>

static Word *callback_cells;

static int on_heap_fault(Word address) {
  if (hs_is_heap_guard(address)) hs_heap_overflow();
  return 0;
}

static void start_runtime(void) {
  hs_create_heap();
  hs_on_memory_fault(on_heap_fault);
  hs_survive_failed_writes();
  hs_start_statistics();
}

void hs_vm_start(int argc, char **argv, const HsVmForeignCalls *foreign) {
  int is_first = !vm_thread;
  hs_read_options(argc, argv);
  static uint8_t unmasked[2];
  if (is_first) start_runtime();
  /* The library's masking state is about to be freed. */
  if (hs_is_watching_alerts()) hs_watch_alerts(unmasked);
  vm_forget_modules();
  vm_start_threads();
  vm_start_constants();
  vm_start_builtins();
  vm_start_control();
  vm_start_foreign(foreign);
  vm_wide_masks.length = 0;
  /* Remembered slots may lead to selectors whose codes are gone, and a major collection ignores those slots. */
  if (!is_first) vm_collect(1);
}

static void load_lazily(void *files) {
  do vm_load_module(files);
  while (((HsVmBytes *)files)->length);
}

static void load_verifying(void *files) {
  do vm_verify(vm_load_module(files));
  while (((HsVmBytes *)files)->length);
}

int hs_vm_load(HsVmBytes modules, int verifies) {
  return vm_attempt(verifies ? load_verifying : load_lazily, &modules);
}

typedef struct {
  const char *name;
  Word word;
} Lookup;

static void look_up_global(void *argument) {
  Lookup *lookup = argument;
  lookup->word = vm_pool[vm_link_global(lookup->name)];
}

int hs_vm_global(const char *name, uint64_t *word) {
  Lookup lookup = {name, 0};
  int is_found = vm_attempt(look_up_global, &lookup);
  *word = lookup.word;
  return is_found;
}

HsVmEnding hs_vm_run(const char *name, int is_action) {
  Word word;
  if (!hs_vm_global(name, &word)) return HS_VM_FAILED;
  /* These are left over from an earlier run, or came between runs. */
  hs_take_fault();
  hs_take_alert(HS_MASKED_UNINTERRUPTIBLE);
  return vm_interpret(is_action ? vm_builtins.force_action : vm_builtins.force, &word);
}

void hs_vm_run_main(void) {
  HsVmEnding ending = hs_vm_run("main", 1);
  int64_t fault = hs_take_fault();
  hs_vm_end_trace();
  if (ending == HS_VM_RETURNED) hs_exit_process(0);
  if (fault) hs_end_by_fault(fault);
  hs_abort(HS_EXIT_FAILURE, ending == HS_VM_FAILED ? hs_vm_problem() : "uncaught exception");
}

void hs_vm_survive_interrupts(void) {
  struct sigaction action;
  sigaction(SIGINT, 0, &action);
  action.sa_flags &= ~(int)SA_RESETHAND;
  sigaction(SIGINT, &action, 0);
}

void hs_set_callback(Word action) { vm_set_root(VM_ROOT_CALLBACK_ACTION, action); }

void *hs_callback_cells(void) { return callback_cells; }

void hs_vm_call_back(uint64_t *cells) {
  /* No other thread may make a callback before the action has read this one's cells. */
  Word was_interruptible = hs_allow_interrupt(0), action = vm_pool[VM_ROOT_CALLBACK_ACTION];
  callback_cells = cells;
  HsVmEnding ending = vm_interpret(vm_builtins.perform, &action);
  if (ending != HS_VM_RETURNED)
    hs_abort(HS_EXIT_FAILURE, ending == HS_VM_FAILED ? hs_vm_problem() : "an exception escaped from a callback");
  hs_allow_interrupt(was_interruptible);
}
