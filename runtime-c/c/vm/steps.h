/* The parts from which the interpreter's instructions are built. They use its variables: `pc`, `fp` and `pool_end`, and
 * `object`, `value` and `thunk` for scratch. */
#ifndef VM_STEPS_H
#define VM_STEPS_H
#include "builtins.h"
#include "control.h"
#include "modules.h"
#include <string.h>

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
  OF_LENGTH(name##_2, 2, body)                                                                                         \
  OF_LENGTH(name##_3, 3, body) OF_LENGTH(name##_4, 4, body) OF_LENGTH(name##_5, 5, body) INSTRUCTION(name##_ANY) {     \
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

#endif
