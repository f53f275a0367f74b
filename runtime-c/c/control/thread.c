/* Coroutines, and the interrupt by which the library's scheduler takes the processor from a busy one.
 * A thread is named by the address of its record. */
#include "thread.h"

#include "../heap/alert.h"
#include "exception.h"
#include "tenancy.h"

#define TIME_SLICE_SECONDS 0.02
/* Signal handlers may run there too. */
#define MOVER_BYTES (64 * HS_KB)

static HsThread main_thread, *running_thread = &main_thread;
static HsContext mover;

/* A jump or a new context may restore the heap pointer's register. */
static Word *heap_pointer_at_switch;
static Word interrupt_action;
static double slice_end;

Word hs_thread_self(void) { return (Word)running_thread; }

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

/* The thread that was left may have had the stack that the next one needs, so moving is done from a third. */
static void move_threads_in(void) {
  for (;;) {
    hs_move_in(running_thread);
    hs_switch_context(&mover, &running_thread->context);
  }
}

Word hs_thread_new(Word action) {
  if (!main_thread.stack) {
    main_thread.stack = hs_stack;
    hs_stack->tenant = &main_thread;
    hs_prepare_context(&mover, hs_calloc(1, MOVER_BYTES), MOVER_BYTES, move_threads_in);
  }
  HsThread *thread = hs_create_thread(action);
  hs_prepare_context(&thread->context, thread->stack->native, thread->stack->bytes, start_thread);
  return (Word)thread;
}

HS_INLINE void leave_for_thread(HsThread *next) {
  HsThread *left = running_thread;
  heap_pointer_at_switch = hs_hp;
  running_thread = next;
  hs_activate_stack(hs_stack = next->stack);
  hs_switch_context(&left->context, hs_stack->tenant == next ? &next->context : &mover);
}

void hs_thread_switch(Word thread) {
  HsHandler *handler = hs_handler;
  hs_stack->top = hs_sp;
  leave_for_thread((HsThread *)thread);
  arrive_in_thread(handler);
}

void hs_thread_exit(Word next_thread) {
  hs_retire_thread(running_thread);
  leave_for_thread((HsThread *)next_thread);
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
