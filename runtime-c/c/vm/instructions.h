/* The instructions: first as a file holds them, then as the machine runs them. */
#ifndef VM_INSTRUCTIONS_H
#define VM_INSTRUCTIONS_H
#include "primitives.h"

/* In the order of their numbers, each with a letter for every operand. docs/bytecode.md explains the letters, and the
 * emitter's `instruction` module mirrors this table. */
#define VM_FILE_INSTRUCTIONS(X)                                                                                        \
  X(FORCE, "asr")                                                                                                      \
  X(FORCE_FIELD, "ansr")                                                                                               \
  X(FIELDS, "aF")                                                                                                      \
  X(CONSTRUCT, "kAr")                                                                                                  \
  X(CLOSE, "cAr")                                                                                                      \
  X(PATCH, "ana")                                                                                                      \
  X(CALL, "cAsr")                                                                                                      \
  X(TAIL_CALL, "cA")                                                                                                   \
  X(APPLY, "aAsr")                                                                                                     \
  X(TAIL_APPLY, "aA")                                                                                                  \
  X(RETURN, "a")                                                                                                       \
  X(RETURN_FORCED, "a")                                                                                                \
  X(RETURN_MANY, "A")                                                                                                  \
  X(RECEIVE, "Rs")                                                                                                     \
  X(JUMP, "Ml")                                                                                                        \
  X(LOOP, "Ml")                                                                                                        \
  X(POLL, "s")                                                                                                         \
  X(UNLESS_CONSTRUCTOR, "anl")                                                                                         \
  X(SWITCH_CONSTRUCTOR, "aL")                                                                                          \
  X(SWITCH_INT, "aaL")                                                                                                 \
  X(UNLESS, "tAl")                                                                                                     \
  X(PRIMITIVE, "tAr")                                                                                                  \
  X(INVOKE, "tAsr")                                                                                                    \
  X(FOREIGN, "nttAsr")                                                                                                 \
  X(RAISE, "a")                                                                                                        \
  X(UNREACHABLE, "")                                                                                                   \
  X(WATCH, "sr")                                                                                                       \
  X(CHECKPOINT, "s")

/* Linked code is an array of cells: an opcode, and then a cell for each number of the operands.
 *
 *   an atom    a register or, if negative, a place in the pool of constants, counted from its end
 *   a label    the distance from this cell to its target
 *   a list     its length, and then its elements
 *   a shape    two cells, which stand for the constructor or code of an allocation
 *   a site     three cells, the last of its instruction; see Note [Frames] */
typedef int32_t Cell;
enum { VM_SITE_LIVE = -3, VM_SITE_TOP = -2, VM_SITE_RESULT = -1, VM_POLL_CELLS = 4, VM_SHAPE_CELLS = 2 };

/* An instruction with a list has an opcode for each short length, and then one for any. */
enum { VM_SHORT_LIST = 5 };
#define VM_BY_LENGTH(X, name) X(name) X(name##_1) X(name##_2) X(name##_3) X(name##_4) X(name##_5) X(name##_ANY)

/* clang-format off */
/* These are linked as the file has them. */
#define VM_PLAIN_OPCODES(X)                                                                                            \
  X(FORCE) X(FORCE_FIELD) X(PATCH) X(RETURN) X(RETURN_FORCED)                                                          \
  X(RETURN_MANY) X(RECEIVE) X(POLL) X(UNLESS_CONSTRUCTOR) X(SWITCH_CONSTRUCTOR)                                        \
  X(SWITCH_INT) X(RAISE) X(UNREACHABLE) X(WATCH)

#define VM_OPCODES(X)                                                                                                  \
  VM_BY_LENGTH(X, FIELDS)                                                                                              \
  VM_BY_LENGTH(X, ALLOCATE)                                                                                            \
  VM_BY_LENGTH(X, CALL)                                                                                                \
  VM_BY_LENGTH(X, TAIL_CALL)                                                                                           \
  VM_BY_LENGTH(X, APPLY)                                                                                               \
  VM_BY_LENGTH(X, TAIL_APPLY)                                                                                          \
  VM_BY_LENGTH(X, JUMP)                                                                                                \
  VM_BY_LENGTH(X, LOOP)                                                                                                \
  VM_PLAIN_OPCODES(X)                                                                                                  \
  X(FOREIGN) X(CHECKPOINT) X(LEAVE_CHECKPOINT) X(LINK) X(UPDATE)                                                       \
  X(BLACKHOLE) X(THAW) X(RESUME) X(STOP) X(COLLECT)                                                                    \
  X(SWITCH_THREAD) X(EXIT_THREAD)
/* clang-format on */

#define VM_OPCODE(name) VM_##name,
#define VM_PRIMITIVE_OPCODE(prefix, name, ...) VM_PRIMITIVE_##name,
#define VM_TEST_OPCODES(prefix, name, ...) VM_PRIMITIVE_##name, VM_UNLESS_##name,
enum { VM_OPCODES(VM_OPCODE) VM_PRIMITIVES(VM_PRIMITIVE_OPCODE) VM_TESTS(VM_TEST_OPCODES) VM_OPCODE_COUNT };

#endif
