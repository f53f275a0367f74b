/* The interpreter's loop: a register machine, whose frames Note [Frames] describes.
 *
 * It polls on entering code, on returning and on going round a loop. Only a poll collects or moves the stack, and at
 * each of those places `pc` has a site just before it. */
#include "control.h"

#include "builtins.h"
#include "constants.h"
#include "foreign.h"
#include "frames.h"
#include "link.h"
#include <string.h>

Word vm_operands[VM_MOST_OPERANDS];

/* Where labels are values, each instruction has its own jump to the next, which a processor predicts far better. */
#if defined HS_GNU && !defined __EMSCRIPTEN__
#define THREADED 1
#define INSTRUCTION(name) at_##name:
#define DISPATCH() __extension__({ goto *labels[*pc]; })
#else
#define INSTRUCTION(name) case VM_##name:
#define DISPATCH() goto dispatch
#endif

#define ATOM(cell) (pc[cell] < 0 ? pool_end : fp)[pc[cell]]
#define REGISTER(cell) fp[pc[cell]]
#define LABEL(cell) (pc + (cell) + pc[cell])
#define NEXT(cells)                                                                                                    \
  pc += (cells);                                                                                                       \
  DISPATCH()
#define BRANCH(condition, cell)                                                                                        \
  if (condition) {                                                                                                     \
    NEXT((cell) + 1);                                                                                                  \
  }                                                                                                                    \
  pc = LABEL(cell);                                                                                                    \
  DISPATCH()

/* Makes a frame that returns to `pc`. */
#define PUSH_FRAME() (fp += pc[VM_SITE_TOP] + 1, fp[-1] = VM_RETURN_ADDRESS(pc))
#define POLL_AND_DISPATCH()                                                                                            \
  if (HS_POLL_IS_DUE()) goto poll;                                                                                     \
  DISPATCH()
#define ENTER(code)                                                                                                    \
  pc = (code);                                                                                                         \
  if (HS_UNLIKELY(fp > vm_frame_limit)) goto poll;                                                                     \
  POLL_AND_DISPATCH()
#define POP_FRAME() (pc = VM_RETURN_PC(fp[-1]), fp -= pc[VM_SITE_TOP] + 1, fp[pc[VM_SITE_RESULT]] = value)
#define RETURN()                                                                                                       \
  if (HS_HEAP_FULL()) goto poll_returning;                                                                             \
  POP_FRAME();                                                                                                         \
  DISPATCH()
#define SLOW_PATH(call) (vm_thread->frame = fp, pc = (call), fp = vm_thread->frame)

/* Defines an instruction for each length of the list whose count is in a cell. A short list's elements can be held
 * in the processor's registers. */
#define OF_LENGTH(name, length, body)                                                                                  \
  INSTRUCTION(name) {                                                                                                  \
    const Cell count = length;                                                                                         \
    Word held[VM_SHORT_LIST];                                                                                          \
    body(count, held);                                                                                                 \
  }
#define BY_LENGTH(name, cell, body)                                                                                    \
  OF_LENGTH(name, 0, body)                                                                                             \
  OF_LENGTH(name##_1, 1, body)                                                                                         \
  OF_LENGTH(name##_2, 2, body) OF_LENGTH(name##_3, 3, body) OF_LENGTH(name##_4, 4, body) OF_LENGTH(name##_5, 5, body)  \
      INSTRUCTION(name##_ANY) {                                                                                        \
    const Cell count = pc[cell];                                                                                       \
    body(count, vm_operands);                                                                                          \
  }
/* Spelt out, since a C compiler may not unroll so many loops. */
#define EACH(count, step)                                                                                              \
  if (count > VM_SHORT_LIST)                                                                                           \
    for (Cell i = 0; i < count; i++) step;                                                                             \
  else {                                                                                                               \
    STEP(0, count, step) STEP(1, count, step) STEP(2, count, step) STEP(3, count, step) STEP(4, count, step)           \
  }
#define STEP(index, count, step)                                                                                       \
  if (index < count) {                                                                                                 \
    const Cell i = index;                                                                                              \
    step;                                                                                                              \
  }

#define FIELDS(count, held)                                                                                            \
  (void)held;                                                                                                          \
  object = HS_OBJECT(ATOM(1));                                                                                         \
  EACH(count, REGISTER(4 + 2 * i) = object[pc[3 + 2 * i]]) NEXT(3 + 2 * count)

#define ALLOCATE(count, held)                                                                                          \
  (void)held;                                                                                                          \
  value = wide_operand(pc);                                                                                            \
  object = hs_allocate((Word)(1 + (count >= HS_MAX_SIZE) + HS_MAX(count, 1)));                                         \
  object[0] = value - HS_TAG(value);                                                                                   \
  if (count >= HS_MAX_SIZE) object[1] = HS_RECORD_LAYOUT(count, 2 + count);                                            \
  EACH(count, object[1 + (count >= HS_MAX_SIZE) + i] = ATOM(4 + i))                                                    \
  REGISTER(4 + count) = VM_ADDRESS(object) + HS_TAG(value);                                                            \
  NEXT(5 + count)

#define READ_ARGUMENTS(count, held) EACH(count, held[i] = ATOM(3 + i))
#define WRITE_ARGUMENTS(count, held) EACH(count, fp[i] = held[i])
#define CALL_AFTER(leave, count, held)                                                                                 \
  const Cell *entry = vm_entries[pc[1]];                                                                               \
  READ_ARGUMENTS(count, held) leave;                                                                                   \
  WRITE_ARGUMENTS(count, held) ENTER(entry)
#define APPLY_AFTER(leave, count, held)                                                                                \
  value = ATOM(1);                                                                                                     \
  READ_ARGUMENTS(count, held) leave;                                                                                   \
  if (HS_LIKELY(count < HS_TAG_ANY_ARITY && HS_TAG(value) == (Word)count)) {                                           \
    WRITE_ARGUMENTS(count, held) ENTER(load_captures(fp + count, HS_OBJECT(value), *HS_OBJECT(value)));                \
  }                                                                                                                    \
  EACH(count, vm_operands[i] = held[i])                                                                                \
  SLOW_PATH(vm_apply(value, (Word)count));                                                                             \
  ENTER(pc)
#define CALL(count, held) CALL_AFTER((pc += 6 + count, PUSH_FRAME()), count, held)
#define TAIL_CALL(count, held) CALL_AFTER((void)0, count, held)
#define APPLY(count, held) APPLY_AFTER((pc += 6 + count, PUSH_FRAME()), count, held)
#define TAIL_APPLY(count, held) APPLY_AFTER((void)0, count, held)

#define MOVES(count, held)                                                                                             \
  EACH(count, held[i] = ATOM(2 + 2 * i)) EACH(count, REGISTER(3 + 2 * i) = held[i]) pc = LABEL(2 + 2 * count)
#define JUMP(count, held)                                                                                              \
  MOVES(count, held);                                                                                                  \
  DISPATCH()
#define LOOP(count, held)                                                                                              \
  MOVES(count, held);                                                                                                  \
  POLL_AND_DISPATCH()

/* The site ends this many cells on. */
#define FORCE(word, cells)                                                                                             \
  thunk = (word);                                                                                                      \
  pc += (cells);                                                                                                       \
  if (HS_UNLIKELY(HS_PENDING(value, thunk))) {                                                                         \
    PUSH_FRAME();                                                                                                      \
    ENTER_THUNK();                                                                                                     \
  }                                                                                                                    \
  fp[pc[VM_SITE_RESULT]] = value;                                                                                      \
  DISPATCH()
#define ENTER_THUNK()                                                                                                  \
  fp[0] = thunk;                                                                                                       \
  fp[1] = VM_RETURN_ADDRESS(vm_builtins.update);                                                                       \
  fp += 2;                                                                                                             \
  pc = load_captures(fp, HS_OBJECT(thunk), value);                                                                     \
  *HS_OBJECT(thunk) = HS_BLACKHOLE_HEADER;                                                                             \
  ENTER(pc)

#define OPERAND(kind, cell) VM_UNBOX_##kind(ATOM(cell))
#define OPERANDS_0(none) ()
#define OPERANDS_1(a) (OPERAND(a, 1))
#define OPERANDS_2(a, b) (OPERAND(a, 1), OPERAND(b, 2))
#define OPERANDS_3(a, b, c) (OPERAND(a, 1), OPERAND(b, 2), OPERAND(c, 3))
#define OPERANDS_4(a, b, c, d) (OPERAND(a, 1), OPERAND(b, 2), OPERAND(c, 3), OPERAND(d, 4))
#define OPERANDS_5(a, b, c, d, e) (OPERAND(a, 1), OPERAND(b, 2), OPERAND(c, 3), OPERAND(d, 4), OPERAND(e, 5))
#define APPLIED(function, operands) function operands
#define PRIMITIVE(prefix, name, result, count, ...)                                                                    \
  INSTRUCTION(PRIMITIVE_##name)                                                                                        \
  value = VM_BOXED_##result(APPLIED(prefix##_##name, OPERANDS_##count(__VA_ARGS__)));                                  \
  REGISTER(1 + count) = value;                                                                                         \
  NEXT(2 + count);
#define TEST(prefix, name, count, ...)                                                                                 \
  PRIMITIVE(prefix, name, INT, count, __VA_ARGS__)                                                                     \
  INSTRUCTION(UNLESS_##name) BRANCH(APPLIED(prefix##_##name, OPERANDS_##count(__VA_ARGS__)), 1 + count);

HS_INLINE Word wide_operand(const Cell *pc) {
  Word bits;
  memcpy(&bits, pc + 1, sizeof bits);
  return bits;
}

/* Yields the closure's code. Copying too much is cheaper than mispredicting the end of a loop. */
HS_INLINE const Cell *load_captures(Word *registers, Word *closure, Word header) {
  memcpy(registers, closure + 1, 4 * sizeof(Word));
  if (HS_UNLIKELY(HS_SIZE(header) - 1 > 4)) {
    HsSlots captures = hs_traced_slots(closure);
    memcpy(registers, captures.start, (size_t)(captures.end - captures.start) * sizeof(Word));
  }
  return vm_entries[(uint32_t)HS_ID(header)];
}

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
