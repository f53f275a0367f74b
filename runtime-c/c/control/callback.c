/* Calls from C back into the program. The library keeps the table of what each entry point does. */
#include "callback.h"

#include "../include/support.h"
#include "exception.h"
#include "../system/stack.h"

void (*hs_visit_library)(void (*perform)(void));

static Word callback_action;
static Word *callback_cells;
/* A call from the C program that holds a library has no Haskell caller, so it may be interrupted as `main` may. */
static int is_outermost_call;
/* C code puts the registers of these to its own uses. */
static Word *heap_pointer_in_c, *stack_pointer_in_c;

void hs_set_callback(Word action) { hs_set_root(&callback_action, action); }

void hs_enter_c(void) {
  heap_pointer_in_c = hs_hp;
  stack_pointer_in_c = hs_sp;
}

void hs_leave_c(void) {
  hs_hp = heap_pointer_in_c;
  hs_sp = stack_pointer_in_c;
}

static void perform_callback(void) {
  hs_leave_c();
  /* No other thread may make a callback before the action has read this one's cells. */
  Word was_interruptible = hs_allow_interrupt(0);
  if (hs_try(callback_action)) hs_abort(HS_EXIT_FAILURE, "an exception escaped from a callback");
  hs_allow_interrupt(was_interruptible);
  hs_enter_c();
}

void hs_call_back(Word *cells) {
  Word *callers_hp = hs_hp, *callers_sp = hs_sp;
  if (!callback_action) hs_abort(HS_EXIT_FAILURE, "a Haskell function was called before hs_init");
  callback_cells = cells;
  is_outermost_call = hs_visit_library != 0;
  if (is_outermost_call) hs_visit_library(perform_callback);
  else perform_callback();
  hs_hp = callers_hp;
  hs_sp = callers_sp;
}

void *hs_callback_cells(void) {
  hs_allow_interrupt((Word)is_outermost_call);
  return callback_cells;
}
