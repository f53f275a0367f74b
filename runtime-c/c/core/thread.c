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
static volatile Word is_interrupt_allowed = 1;
static double slice_end;

Word hs_thread_self(void) { return (Word)hs_stack; }

Word hs_thread_new(Word action) {
  HsStack *stack = hs_take_stack();
  *stack->top++ = action;
  return (Word)stack;
}

static void arrive_in_thread(HsHandler *handler) {
  hs_note_native_stack(hs_stack->native, hs_stack->bytes);
  hs_hp = heap_pointer_at_switch;
  hs_sp = hs_stack->top;
  hs_handler = handler;
}

static void start_thread(void) {
  arrive_in_thread(0);
  hs_try(*--hs_sp);
  hs_abort(HS_EXIT_FAILURE, "a thread ended without naming the next one");
}

static HS_NOINLINE HS_NORETURN void leave_for_thread(Word thread) {
  heap_pointer_at_switch = hs_hp;
  hs_stack = (HsStack *)thread;
  hs_stack->is_clean = 0;
  if (hs_stack->reserve == HS_UNGUARDED) hs_guard_stack(hs_stack);
  if (hs_stack->suspension) HS_JUMP(*hs_stack->suspension);
  hs_run_on_stack(hs_stack->native, hs_stack->bytes, start_thread);
}

void hs_thread_switch(Word thread) {
  HsJump suspension;
  HsHandler *volatile handler = hs_handler;
  hs_stack->top = hs_sp;
  hs_stack->suspension = &suspension;
  if (!HS_SET_JUMP(suspension)) leave_for_thread(thread);
  arrive_in_thread(handler);
}

void hs_thread_exit(Word next_thread) {
  hs_retire_stack(hs_stack);
  leave_for_thread(next_thread);
}

int hs_may_interrupt(void) { return is_interrupt_allowed && !hs_has_fault(); }

int hs_interrupt(void) {
  if (!interrupt_action || !hs_may_interrupt()) return 0;
  is_interrupt_allowed = 0;
  Word has_raised = hs_try(interrupt_action);
  is_interrupt_allowed = 1;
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

Word hs_allow_interrupt(Word is_allowed) {
  Word was_allowed = is_interrupt_allowed;
  is_interrupt_allowed = is_allowed;
  return was_allowed;
}
