/* The interpreter's loop: a register machine, whose frames Note [Frames] describes.
 *
 * It polls on entering code, on returning and on going round a loop. Only a poll collects or moves the stack, and at
 * each of those places `pc` has a site just before it. */
#include "control.h"

#include "constants.h"
#include "foreign.h"
#include "frames.h"
#include "link.h"
#include "steps.h"

Word vm_operands[VM_MOST_OPERANDS];

/* Runs until the `stop` code is reached, and leaves its frame as the running thread's. */
static void run_until_stopped(const Cell *pc) {
  Word *fp = vm_thread->frame, *const pool_end = vm_pool + VM_MOST_CONSTANTS, *object, value, thunk;
#ifdef THREADED
#define LABEL_OF(name) __extension__ &&at_##name,
#define PRIMITIVE_LABEL(prefix, name, ...) LABEL_OF(PRIMITIVE_##name)
#define TEST_LABELS(prefix, name, ...) LABEL_OF(PRIMITIVE_##name) LABEL_OF(UNLESS_##name)
  static const void *const labels[] = {VM_OPCODES(LABEL_OF) VM_PRIMITIVES(PRIMITIVE_LABEL) VM_TESTS(TEST_LABELS)};
  DISPATCH();
#else
dispatch:
  switch (*pc)
#endif
  {
    BY_LENGTH(FIELDS, 2, FIELDS)
    BY_LENGTH(ALLOCATE, 3, ALLOCATE)
    BY_LENGTH(CALL, 2, CALL)
    BY_LENGTH(TAIL_CALL, 2, TAIL_CALL)
    BY_LENGTH(APPLY, 2, APPLY)
    BY_LENGTH(TAIL_APPLY, 2, TAIL_APPLY)
    BY_LENGTH(JUMP, 1, JUMP)
    BY_LENGTH(LOOP, 1, LOOP)
    VM_PRIMITIVES(PRIMITIVE)
    VM_TESTS(TEST)

    INSTRUCTION(PATCH) {
      HS_OBJECT(ATOM(1))[pc[2]] = ATOM(3);
      NEXT(4);
    }
    INSTRUCTION(FORCE) { FORCE(ATOM(1), 5); }
    INSTRUCTION(FORCE_FIELD) { FORCE(HS_OBJECT(ATOM(1))[pc[2]], 6); }
    INSTRUCTION(UNLESS_CONSTRUCTOR) { BRANCH(HS_TAG(ATOM(1)) == (Word)pc[2] + 1, 3); }
    INSTRUCTION(SWITCH_CONSTRUCTOR) {
      value = HS_MIN(vm_constructor_index(ATOM(1)), (Word)pc[2] - 1);
      pc = LABEL(3 + value);
      DISPATCH();
    }
    INSTRUCTION(SWITCH_INT) {
      value = HS_MIN(OPERAND(INT, 1) - OPERAND(INT, 2), (Word)pc[3] - 1);
      pc = LABEL(4 + value);
      DISPATCH();
    }

    INSTRUCTION(RETURN) {
      value = ATOM(1);
      RETURN();
    }
    /* A thunk that ends by forcing another takes that one's work over, so that a chain of them needs no stack. */
    INSTRUCTION(RETURN_FORCED) {
      thunk = ATOM(1);
      if (!HS_PENDING(value, thunk)) {
        RETURN();
      }
      if (VM_RETURN_PC(fp[-1]) != vm_builtins.update || HS_ID(value) == HS_ID_BLACKHOLE) {
        ENTER_THUNK();
      }
      pc = load_captures(fp, HS_OBJECT(thunk), value);
      vm_overwrite(thunk, VM_INDIRECTION_HEADER, fp[-2]);
      ENTER(pc);
    }
    INSTRUCTION(UPDATE) {
      *HS_OBJECT(fp[0]) = value = fp[1];
      if (HS_UNLIKELY(!HS_IS_YOUNG(fp[0])) && HS_IS_YOUNG(value)) hs_remember(HS_OBJECT(fp[0]));
      POP_FRAME();
      DISPATCH();
    }
    INSTRUCTION(RETURN_MANY) {
      for (Cell i = 0; i < pc[1]; i++) vm_operands[i] = ATOM(2 + i);
      value = HS_SMALL(0);
      POP_FRAME();
      DISPATCH();
    }
    INSTRUCTION(RECEIVE) {
      for (Cell i = 0; i < pc[1]; i++) REGISTER(2 + i) = vm_operands[i];
      pc += 5 + pc[1];
      POLL_AND_DISPATCH();
    }
    INSTRUCTION(POLL) { NEXT(VM_POLL_CELLS); }
    INSTRUCTION(CHECKPOINT) {
      if (vm_has_root(VM_ROOT_INTERRUPT_ACTION)) fp = vm_push_checkpoint(fp, pc);
      NEXT(1);
    }
    INSTRUCTION(LEAVE_CHECKPOINT) {
      value = fp[0];
      POP_FRAME();
      POP_FRAME();
      DISPATCH();
    }
    INSTRUCTION(WATCH) {
      pc += 4;
      fp = vm_watch_result(fp, pc[VM_SITE_TOP]);
      fp[pc[VM_SITE_RESULT]] = fp[-2];
      DISPATCH();
    }

    INSTRUCTION(FOREIGN) {
      const VmForeign *foreign = VM_POINTER(wide_operand(pc));
      for (Cell i = 0; i < pc[3]; i++) vm_operands[i] = ATOM(4 + i);
      pc += 7 + pc[3];
      PUSH_FRAME();
      vm_thread->frame = fp;
      value = vm_call_foreign(foreign, vm_operands);
      fp = vm_thread->frame;
      RETURN();
    }
    INSTRUCTION(RAISE) {
      SLOW_PATH(vm_raise(ATOM(1)));
      DISPATCH();
    }
    INSTRUCTION(UNREACHABLE) { hs_abort(HS_EXIT_FAILURE, "the program reached code that cannot be reached"); }

    INSTRUCTION(LINK) {
      Cell number = pc[1];
      if (vm_link(vm_codes[number])) {
        /* The modules that have been opened may have larger frames. */
        SLOW_PATH((vm_make_room(0), vm_entries[number]));
      } else {
        PUSH_FRAME();
        SLOW_PATH(vm_fail());
      }
      DISPATCH();
    }
    /* The black hole was entered as any thunk is, so it has an update frame too many. */
    INSTRUCTION(BLACKHOLE) {
      fp -= 2;
      SLOW_PATH(vm_await_thunk());
      DISPATCH();
    }
    INSTRUCTION(THAW) {
      SLOW_PATH(vm_thaw());
      DISPATCH();
    }
    INSTRUCTION(RESUME) {
      hs_allow_interrupt(1);
      goto return_nothing;
    }
    INSTRUCTION(COLLECT) {
      vm_thread->frame = fp;
      vm_collect(1);
      goto return_nothing;
    }
    INSTRUCTION(SWITCH_THREAD) INSTRUCTION(EXIT_THREAD) {
      value = vm_unbox_int(fp[0]);
      vm_thread->frame = fp;
      if (*pc == VM_EXIT_THREAD) vm_end_thread();
      vm_switch_thread(value);
      fp = vm_thread->frame;
      goto return_nothing;
    }
    INSTRUCTION(STOP) {
      vm_thread->frame = fp;
      return;
    }
  }
return_nothing:
  value = HS_SMALL(0);
  POP_FRAME();
  DISPATCH();
poll_returning:
  fp[0] = value;
  pc = vm_builtins.yield;
poll:
  PUSH_FRAME();
  SLOW_PATH(vm_poll());
  DISPATCH();
}

HsVmEnding vm_interpret(const Cell *code, Word *word) {
  VmThread *thread = vm_thread;
  vm_make_room(1);
  ptrdiff_t depth = thread->frame - thread->stack.base;
  *thread->frame++ = VM_RETURN_ADDRESS(vm_builtins.stop);
  *thread->frame = *word;
  run_until_stopped(code);
  HsVmEnding ending = vm_take_ending();
  if (vm_thread != thread || thread->frame - thread->stack.base != depth)
    hs_abort(HS_EXIT_FAILURE, ending == HS_VM_FAILED ? hs_vm_problem() : "a thread returned to C out of turn");
  *word = *thread->frame;
  return ending;
}
