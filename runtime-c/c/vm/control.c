/* Polls, interrupts and exceptions.
 *
 * Note [Frozen thunks]
 * A thunk drops its captures when it is entered, so it cannot start again after an asynchronous exception. Instead the
 * frames above its update frame are copied into the heap, and forcing it once more copies them back. The last word
 * copied is what those frames were waiting for: the next such thunk, or the 0 that an interrupt returns. */
#include "control.h"

#include "../heap/alert.h"
#include "../include/support.h"
#include "builtins.h"
#include "constants.h"
#include "trace.h"
#include <string.h>

#define TIME_SLICE_SECONDS 0.02

typedef enum { RAISE_AGAIN, FREEZE_FROM_CHECKPOINT, FREEZE, FREEZE_PAST_HANDLERS } Abandonment;

/* What a thunk that has overflowed the stack raises from then on, since freezing would copy all of that stack. */
static HS_ALIGNED const Word overflow_object[2] = {HS_BOX_HEADER, 0};
#define OVERFLOW_EXCEPTION (VM_ADDRESS(overflow_object) + HS_TAG_OBJECT)

static double slice_end;

static int64_t pending_fault;
static HsVmEnding run_ending;

void vm_start_control(void) {
  hs_is_interrupt_allowed = 1;
  pending_fault = 0;
}

int64_t hs_take_fault(void) {
  int64_t fault = pending_fault;
  pending_fault = 0;
  return fault;
}

HsVmEnding vm_take_ending(void) {
  HsVmEnding ending = run_ending;
  run_ending = HS_VM_RETURNED;
  return ending;
}

static void freeze_thunk(Word thunk, const Word *first, const Word *last) {
  Word count = (Word)(last - first) + 1, frames = hs_array_new(count, HS_SMALL(0));
  for (Word i = 0; i < count; i++) hs_array_write(frames, i, first[i]);
  vm_overwrite(thunk, HS_HEADER(VM_ID_FROZEN, 1, 2), frames);
}

const Cell *vm_thaw(void) {
  Word frames = *vm_thread->frame, count = hs_array_length(frames);
  vm_make_room(count);
  memcpy(vm_thread->frame, &hs_array_read(frames, 0), (size_t)count * sizeof(Word));
  vm_thread->frame += count - 1;
  return vm_builtins.force;
}

/* What an interrupt raises is asynchronous for the frames beneath it. */
static const Cell *unwind(Word exception, Abandonment how) {
  Word *frame = vm_thread->frame, *awaited = frame;
  for (;;) {
    const Cell *pc = VM_RETURN_PC(frame[-1]);
    Word *callee = frame;
    frame[-1] = VM_RETURN_ADDRESS(pc);
    frame = how < FREEZE ? frame - pc[VM_SITE_TOP] - 1 : vm_clean_caller(frame);
    if (pc == vm_builtins.update) {
      if (how < FREEZE) vm_overwrite(*frame, HS_HEADER(HS_ID_RAISE, 1, 2), exception);
      else freeze_thunk(*frame, callee, awaited);
      awaited = frame;
    } else if (pc == vm_builtins.interrupted || (pc == vm_builtins.checkpointed && how == FREEZE_FROM_CHECKPOINT)) {
      hs_is_interrupt_allowed |= pc == vm_builtins.interrupted;
      if (how < FREEZE) {
        how = FREEZE;
        awaited = frame;
        *awaited = HS_SMALL(0);
      }
    } else if (pc == vm_builtins.stop || (pc == vm_builtins.handler && how != FREEZE_PAST_HANDLERS)) {
      vm_thread->frame = frame;
      *frame = exception;
      if (pc == vm_builtins.handler) return vm_builtins.raised;
      run_ending = how == FREEZE_PAST_HANDLERS ? HS_VM_FAILED : HS_VM_RAISED;
      return pc;
    }
  }
}

const Cell *vm_raise(Word exception) {
  if (exception == OVERFLOW_EXCEPTION) pending_fault = HS_FAULT_STACK;
  return unwind(exception, hs_take_asynchronous_mark() ? FREEZE_FROM_CHECKPOINT : RAISE_AGAIN);
}

/* The library makes the exception, once it has caught this. */
static const Cell *raise_fault(int64_t fault) {
  pending_fault = fault;
  vm_trace_fault();
  return unwind(HS_SMALL(0), FREEZE);
}

const Cell *vm_fail(void) {
  *vm_thread->frame = HS_SMALL(0);
  return unwind(HS_SMALL(0), FREEZE_PAST_HANDLERS);
}

void hs_set_interrupt(Word action) {
  vm_set_root(VM_ROOT_INTERRUPT_ACTION, action);
  slice_end = hs_elapsed_seconds() + TIME_SLICE_SECONDS;
  hs_start_time_slices();
}

static int may_interrupt(void) {
  return hs_is_interrupt_allowed && vm_has_root(VM_ROOT_INTERRUPT_ACTION) && !pending_fault;
}

static const Cell *interrupt(void) {
  hs_is_interrupt_allowed = 0;
  vm_thread->frame[1] = vm_pool[VM_ROOT_INTERRUPT_ACTION];
  return vm_builtins.interrupt;
}

static int is_being_evaluated_here(Word thunk) {
  for (const Word *frame = vm_thread->frame; frame > vm_thread->stack.base;) {
    const Cell *pc = VM_RETURN_PC(frame[-1]);
    frame -= pc[VM_SITE_TOP] + 1;
    if (pc == vm_builtins.update && *frame == thunk) return 1;
  }
  return 0;
}

const Cell *vm_await_thunk(void) {
  if (!may_interrupt() || is_being_evaluated_here(*vm_thread->frame)) return raise_fault(HS_FAULT_LOOP);
  vm_thread->frame[1] = VM_RETURN_ADDRESS(vm_builtins.force);
  vm_thread->frame += 2;
  return interrupt();
}

static int has_slice_ended(void) {
  double now = hs_elapsed_seconds();
  if (now < slice_end) return 0;
  slice_end = now + TIME_SLICE_SECONDS;
  return 1;
}

const Cell *vm_poll(void) {
  int fits = vm_make_room(0), may_raise = hs_is_watching_alerts() && hs_is_interrupt_allowed && !pending_fault;
  if (HS_HEAP_FULL()) vm_collect(0);
  *vm_thread->frame = HS_SMALL(0);
  if (!fits) vm_trace_fault();
  if (!fits && !may_raise) {
    hs_vm_end_trace();
    hs_end_by_fault(HS_FAULT_STACK);
  }
  /* The update frame of a black hole is not this thread's to abandon. */
  if (VM_RETURN_PC(vm_thread->frame[-1]) == vm_entries[HS_ID_BLACKHOLE]) return vm_builtins.yield;
  if (!fits) {
    vm_make_room_for_handlers();
    return vm_raise(OVERFLOW_EXCEPTION);
  }
  /* With threads, the scheduler passes an alert to the main one. */
  if (may_interrupt())
    return hs_due_alert(HS_MASKED_UNINTERRUPTIBLE) || has_slice_ended() ? interrupt() : vm_builtins.yield;
  return may_raise && hs_due_alert(HS_UNMASKED) ? raise_fault(hs_take_alert(HS_UNMASKED)) : vm_builtins.yield;
}
