/* Polls, interrupts and exceptions.
 *
 * Note [Frozen thunks]
 * A thunk drops its captures when it is entered, so it cannot start again after an asynchronous exception. Instead the
 * frames above its update frame are copied into the heap, and forcing it once more copies them back. The last word
 * copied is what those frames were waiting for: the next such thunk, or the 0 that an interrupt returns. */
#include "control.h"

#include "../include/support.h"
#include "builtins.h"
#include "constants.h"
#include <signal.h>
#include <string.h>

#define TIME_SLICE_SECONDS 0.02

typedef enum { RAISE_AGAIN, FREEZE, FREEZE_PAST_HANDLERS } Abandonment;

static Word is_interrupt_allowed;
static double slice_end;
static volatile sig_atomic_t has_had_ctrl_c;
static int64_t pending_fault;
static HsVmEnding run_ending;

void vm_start_control(void) { is_interrupt_allowed = 1, pending_fault = 0; }

int vm_has_fault(void) { return pending_fault != 0; }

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
    frame = how == RAISE_AGAIN ? frame - pc[VM_SITE_TOP] - 1 : vm_clean_caller(frame);
    if (pc == vm_builtins.update) {
      if (how == RAISE_AGAIN) vm_overwrite(*frame, HS_HEADER(HS_ID_RAISE, 1, 2), exception);
      else freeze_thunk(*frame, callee, awaited);
      awaited = frame;
    } else if (pc == vm_builtins.interrupted) {
      is_interrupt_allowed = 1;
      if (how == RAISE_AGAIN) how = FREEZE, *(awaited = frame) = HS_SMALL(0);
    } else if (pc == vm_builtins.stop || (pc == vm_builtins.handler && how != FREEZE_PAST_HANDLERS)) {
      *(vm_thread->frame = frame) = exception;
      if (pc == vm_builtins.handler) return vm_builtins.raised;
      run_ending = how == FREEZE_PAST_HANDLERS ? HS_VM_FAILED : HS_VM_RAISED;
      return pc;
    }
  }
}

const Cell *vm_raise(Word exception) { return unwind(exception, RAISE_AGAIN); }

const Cell *vm_fail(void) {
  *vm_thread->frame = HS_SMALL(0);
  return unwind(HS_SMALL(0), FREEZE_PAST_HANDLERS);
}

void hs_set_interrupt(Word action) {
  vm_set_root(VM_ROOT_INTERRUPT_ACTION, action);
  slice_end = hs_elapsed_seconds() + TIME_SLICE_SECONDS;
}

Word hs_allow_interrupt(Word is_allowed) {
  Word was_allowed = is_interrupt_allowed;
  is_interrupt_allowed = is_allowed;
  return was_allowed;
}

static int may_interrupt(void) {
  return is_interrupt_allowed && vm_has_root(VM_ROOT_INTERRUPT_ACTION) && !pending_fault;
}

static const Cell *interrupt(void) {
  is_interrupt_allowed = 0;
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
  if (!may_interrupt() || is_being_evaluated_here(*vm_thread->frame)) {
    pending_fault = 1;
    return unwind(HS_SMALL(0), FREEZE);
  }
  vm_thread->frame[1] = VM_RETURN_ADDRESS(vm_builtins.force);
  vm_thread->frame += 2;
  return interrupt();
}

static void on_ctrl_c(int number) {
  (void)number;
  has_had_ctrl_c = 1;
  hs_heap_limit = 0;
}

/* Once the program has forked, its scheduler watches. */
void vm_catch_interrupts(int is_on) {
  static struct sigaction outer;
  struct sigaction action = {.sa_flags = 0};
  action.sa_handler = on_ctrl_c;
  if (!vm_has_root(VM_ROOT_INTERRUPT_EXCEPTION) || vm_has_root(VM_ROOT_INTERRUPT_ACTION)) return;
  has_had_ctrl_c = 0;
  sigaction(SIGINT, is_on ? &action : &outer, is_on ? &outer : 0);
}

static int has_slice_ended(void) {
  double now = hs_elapsed_seconds();
  if (now < slice_end) return 0;
  slice_end = now + TIME_SLICE_SECONDS;
  return 1;
}

const Cell *vm_poll(void) {
  if (!vm_make_room(0)) {
    if (vm_has_root(VM_ROOT_OVERFLOW_EXCEPTION)) return vm_raise(vm_pool[VM_ROOT_OVERFLOW_EXCEPTION]);
    hs_abort(HS_EXIT_STACK_OVERFLOW, "stack overflow (+RTS -K<size> sets the limit)");
  }
  if (HS_HEAP_FULL()) vm_collect(0);
  *vm_thread->frame = HS_SMALL(0);
  /* The update frame of a black hole is not this thread's to abandon. */
  if (VM_RETURN_PC(vm_thread->frame[-1]) == vm_entries[HS_ID_BLACKHOLE]) return vm_builtins.yield;
  if (has_had_ctrl_c) {
    has_had_ctrl_c = 0;
    return unwind(vm_pool[VM_ROOT_INTERRUPT_EXCEPTION], FREEZE);
  }
  return may_interrupt() && has_slice_ended() ? interrupt() : vm_builtins.yield;
}
