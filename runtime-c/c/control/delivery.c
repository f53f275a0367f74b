/* Raises alerts and stack overflow in the running thread: at a poll if one comes in time, and otherwise at once.
 *
 * Note [Raising at once]
 * Code that has gone long without a poll is left from a signal handler. Its frames are dropped, so it does not matter
 * what they hold, but two things may be half done. An object may be in use before the heap pointer has passed it, so
 * that pointer is moved on; and a write may not have been remembered, so the next collection is a major one. The
 * collector, the scheduler and foreign code are never left in this way. */
#include "delivery.h"

#include "../include/support.h"
#include "../heap/alert.h"
#include "../heap/collect.h"
#include "exception.h"
#include "../system/stack.h"
#include "thread.h"

/* In words: more than one step of emitted code allocates. */
#define UNFINISHED_ALLOCATION (8 * HS_KB)

volatile int hs_is_in_c;

static int may_raise_fault(void) { return hs_is_watching_alerts() && hs_may_interrupt(); }

/* Code from the C library may have been using their registers. */
static int has_valid_pointers(void) {
  return hs_hp >= hs_heap.nursery.start && hs_hp < hs_heap.nursery.end - UNFINISHED_ALLOCATION &&
         hs_sp >= hs_stack->base && (char *)hs_sp < hs_stack->native;
}

static void raise_at_once(int fault) {
  if (!may_raise_fault() || hs_is_collecting || hs_is_in_c || !has_valid_pointers()) return;
  if (hs_due_alert(HS_UNMASKED) == fault) hs_take_alert(HS_UNMASKED);
  if (fault == HS_FAULT_STACK) hs_stack->reserve = HS_RESERVE_SPENT;
  hs_sp = HS_MIN(hs_sp, hs_stack_end(hs_stack));
  hs_hp += UNFINISHED_ALLOCATION;
  hs_request_major_collection();
  hs_leave_signal_handler();
  hs_raise_fault(fault);
}

/* What a deep recursion has left behind goes back when the heap needs more memory than ever before. */
static void trim_stack_as_heap_grows(void) {
  static Word next_size = 4 * HS_MB;
  Word size = hs_used_bytes(&hs_heap.old) + hs_heap.large_bytes;
  if (size < next_size) return;
  next_size = size + size / 4;
  hs_trim_stack();
}

static void after_poll(void) {
  trim_stack_as_heap_grows();
  if (hs_stack->reserve == HS_RESERVE_SPENT) hs_renew_reserve();
  if (!may_raise_fault()) {
    hs_end_slice_if_due();
  } else if (hs_stack->reserve == HS_RESERVE_ENTERED) {
    hs_stack->reserve = HS_RESERVE_SPENT;
    hs_request_poll();
    hs_raise_fault(HS_FAULT_STACK);
  } else if (!hs_due_alert(HS_MASKED_UNINTERRUPTIBLE)) {
    hs_end_slice_if_due();
  } else if (!hs_interrupt() && hs_due_alert(HS_UNMASKED)) {
    /* With threads, the scheduler has passed it to the main one. */
    hs_raise_fault((int)hs_take_alert(HS_UNMASKED));
  }
}

static int on_memory_fault(Word address) {
  if (hs_is_heap_guard(address)) hs_heap_overflow();
  if (!hs_is_stack_guard(address)) return hs_lower_watermark(address);
  if (hs_is_watching_alerts() && hs_enter_reserve()) {
    hs_request_poll();
    return 1;
  }
  raise_at_once(HS_FAULT_STACK);
  hs_end_by_fault(HS_FAULT_STACK);
  return 0;
}

void hs_start_delivery(void) {
  hs_heap.after_poll = after_poll;
  hs_raise_at_once = raise_at_once;
  hs_on_memory_fault(on_memory_fault);
}
