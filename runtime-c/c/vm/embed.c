/* Starts the VM, loads modules and runs globals. */
#include "../core/options.h"
#include "../include/support.h"
#include "builtins.h"
#include "constants.h"
#include "control.h"
#include "foreign.h"
#include "link.h"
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
  /* Writing to a closed pipe is an error that the library reports. */
  signal(SIGPIPE, SIG_IGN);
  if (hs_options.statistics) atexit(hs_print_statistics);
}

void hs_vm_start(int argc, char **argv, const HsVmForeignCalls *foreign) {
  int is_first = !vm_thread;
  hs_read_options(argc, argv);
  if (is_first) start_runtime();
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

static HsVmEnding run_global(const char *name, int is_action, Word *result) {
  if (!hs_vm_global(name, result)) return HS_VM_FAILED;
  hs_take_fault();
  vm_catch_interrupts(1);
  HsVmEnding ending = vm_interpret(is_action ? vm_builtins.force_action : vm_builtins.force, result);
  vm_catch_interrupts(0);
  return ending;
}

HsVmEnding hs_vm_run(const char *name, int is_action) {
  Word result;
  return run_global(name, is_action, &result);
}

void hs_vm_run_main(void) {
  HsVmEnding ending = hs_vm_run("main", 1);
  if (ending == HS_VM_FAILED) hs_abort(HS_EXIT_FAILURE, hs_vm_problem());
  if (ending == HS_VM_RAISED) hs_abort(HS_EXIT_FAILURE, vm_has_fault() ? "<<loop>>" : "uncaught exception");
  exit(0);
}

static int set_exception(VmRoot root, const char *name) {
  Word exception;
  if (run_global(name, 0, &exception) != HS_VM_RETURNED) return 0;
  vm_set_root(root, exception);
  return 1;
}

int hs_vm_raise_on_interrupt(const char *name) { return set_exception(VM_ROOT_INTERRUPT_EXCEPTION, name); }
int hs_vm_raise_on_overflow(const char *name) { return set_exception(VM_ROOT_OVERFLOW_EXCEPTION, name); }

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
