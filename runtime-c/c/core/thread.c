/* Coroutines, and the interrupt by which the library's scheduler takes the processor from a busy one.
 * A thread is named by the address of its stacks' record. */
#include "thread.h"

#include "alert.h"
#include "exception.h"
#include "stack.h"

#define TIME_SLICE_SECONDS 0.02

/* A jump or a new context may restore the heap pointer's register. */
static Word *heap_pointer_at_switch;
static Word interrupt_action;
static double slice_end;

Word hs_thread_self(void) { return (Word)hs_stack; }

static void arrive_in_thread(HsHandler *handler) {
  hs_hp = heap_pointer_at_switch;
  hs_sp = hs_stack->top;
  hs_handler = handler;
}

static void start_thread(void) {
  arrive_in_thread(0);
  hs_try(*--hs_sp);
  hs_abort(HS_EXIT_FAILURE, "a thread ended without naming the next one");
}

Word hs_thread_new(Word action) {
  /* Threads whose frames lay at the same place in a page would contend for the same lines of the cache. */
  static Word started;
  HsStack *stack = hs_take_stack();
  hs_prepare_context(&stack->context, stack->native, stack->bytes - started++ % 11 * 192, start_thread);
  *stack->top++ = action;
  return (Word)stack;
}

HS_INLINE void leave_for_thread(Word thread) {
  HsStack *left = hs_stack;
  heap_pointer_at_switch = hs_hp;
  hs_stack = (HsStack *)thread;
  hs_activate_stack(hs_stack);
  if (hs_stack->reserve == HS_UNGUARDED) hs_guard_stack(hs_stack);
  hs_switch_context(&left->context, &hs_stack->context);
}

void hs_thread_switch(Word thread) {
  HsHandler *handler = hs_handler;
  hs_stack->top = hs_sp;
  leave_for_thread(thread);
  arrive_in_thread(handler);
}

void hs_thread_exit(Word next_thread) {
  hs_retire_stack(hs_stack);
  leave_for_thread(next_thread);
}

int hs_may_interrupt(void) { return hs_is_interrupt_allowed && !hs_has_fault(); }

int hs_interrupt(void) {
  if (!interrupt_action || !hs_may_interrupt()) return 0;
  hs_is_interrupt_allowed = 0;
  Word has_raised = hs_try(interrupt_action);
  hs_is_interrupt_allowed = 1;
  if (has_raised) hs_raise_asynchronously(hs_extra[0]);
  return 1;
}

void hs_end_slice_if_due(void) {
  if (!interrupt_action || !hs_may_interrupt()) return;
  double now = hs_elapsed_seconds();
  if (now < slice_end) return;
  slice_end = now + TIME_SLICE_SECONDS;
  hs_interrupt();
}

void hs_set_interrupt(Word action) {
  hs_set_root(&interrupt_action, action);
  slice_end = hs_elapsed_seconds() + TIME_SLICE_SECONDS;
  hs_start_time_slices();
}
