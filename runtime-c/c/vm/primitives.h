/* The primitives of the IL that run no other code. Each is an instruction, which unboxes its operands, calls the
 * function that compiled code calls, and boxes the result. */
#ifndef VM_PRIMITIVES_H
#define VM_PRIMITIVES_H
#include "objects.h"

/* The function's prefix and name, its result, and the count and kinds of its operands. */
#define VM_PRIMITIVES(X)                                                                                               \
  X(vm, int_add, WORD, 2, WORD, WORD)                                                                                  \
  X(vm, int_sub, WORD, 2, WORD, WORD)                                                                                  \
  X(hs, int_mul, INT, 2, INT, INT)                                                                                     \
  X(hs, int_and, INT, 2, INT, INT)                                                                                     \
  X(hs, int_or, INT, 2, INT, INT)                                                                                      \
  X(hs, int_xor, INT, 2, INT, INT)                                                                                     \
  X(hs, int_shl, INT, 2, INT, INT)                                                                                     \
  X(hs, int_shr, INT, 2, INT, INT)                                                                                     \
  X(hs, word_shr, INT, 2, INT, INT)                                                                                    \
  X(hs, word_mul_high, INT, 2, INT, INT)                                                                               \
  X(hs, pop_count, INT, 1, INT)                                                                                        \
  X(hs, leading_zeros, INT, 1, INT)                                                                                    \
  X(hs, trailing_zeros, INT, 1, INT)                                                                                   \
  X(hs, double_add, DOUBLE, 2, DOUBLE, DOUBLE)                                                                         \
  X(hs, double_sub, DOUBLE, 2, DOUBLE, DOUBLE)                                                                         \
  X(hs, double_mul, DOUBLE, 2, DOUBLE, DOUBLE)                                                                         \
  X(hs, double_div, DOUBLE, 2, DOUBLE, DOUBLE)                                                                         \
  X(hs, double_neg, DOUBLE, 1, DOUBLE)                                                                                 \
  X(hs, double_abs, DOUBLE, 1, DOUBLE)                                                                                 \
  X(hs, double_sqrt, DOUBLE, 1, DOUBLE)                                                                                \
  X(hs, double_floor, DOUBLE, 1, DOUBLE)                                                                               \
  X(hs, double_ceiling, DOUBLE, 1, DOUBLE)                                                                             \
  X(hs, double_round, DOUBLE, 1, DOUBLE)                                                                               \
  X(hs, float_add, FLOAT, 2, FLOAT, FLOAT)                                                                             \
  X(hs, float_sub, FLOAT, 2, FLOAT, FLOAT)                                                                             \
  X(hs, float_mul, FLOAT, 2, FLOAT, FLOAT)                                                                             \
  X(hs, float_div, FLOAT, 2, FLOAT, FLOAT)                                                                             \
  X(hs, float_neg, FLOAT, 1, FLOAT)                                                                                    \
  X(hs, float_abs, FLOAT, 1, FLOAT)                                                                                    \
  X(hs, float_sqrt, FLOAT, 1, FLOAT)                                                                                   \
  X(hs, int_to_double, DOUBLE, 1, INT)                                                                                 \
  X(hs, word_to_double, DOUBLE, 1, INT)                                                                                \
  X(hs, int_to_float, FLOAT, 1, INT)                                                                                   \
  X(hs, double_to_int, INT, 1, DOUBLE)                                                                                 \
  X(hs, double_to_float, FLOAT, 1, DOUBLE)                                                                             \
  X(hs, float_to_double, DOUBLE, 1, FLOAT)                                                                             \
  X(hs, double_to_bits, INT, 1, DOUBLE)                                                                                \
  X(hs, bits_to_double, DOUBLE, 1, INT)                                                                                \
  X(hs, float_to_bits, INT, 1, FLOAT)                                                                                  \
  X(hs, bits_to_float, FLOAT, 1, INT)                                                                                  \
  X(hs, int_to_integer, WORD, 1, INT)                                                                                  \
  X(hs, word_to_integer, WORD, 1, INT)                                                                                 \
  X(hs, integer_to_int, INT, 1, WORD)                                                                                  \
  X(hs, integer_to_double, DOUBLE, 1, WORD)                                                                            \
  X(hs, integer_bit_length, INT, 1, WORD)                                                                              \
  X(hs, array_length, INT, 1, WORD)                                                                                    \
  X(hs, bytes_length, INT, 1, WORD)                                                                                    \
  X(hs, int_quot, INT, 2, INT, INT)                                                                                    \
  X(hs, int_rem, INT, 2, INT, INT)                                                                                     \
  X(hs, int_div, INT, 2, INT, INT)                                                                                     \
  X(hs, int_mod, INT, 2, INT, INT)                                                                                     \
  X(hs, word_quot, INT, 2, INT, INT)                                                                                   \
  X(hs, word_rem, INT, 2, INT, INT)                                                                                    \
  X(hs, integer_add, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_sub, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_mul, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_quot, WORD, 2, WORD, WORD)                                                                             \
  X(hs, integer_rem, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_div, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_mod, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_gcd, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_and, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_or, WORD, 2, WORD, WORD)                                                                               \
  X(hs, integer_xor, WORD, 2, WORD, WORD)                                                                              \
  X(hs, integer_shl, WORD, 2, WORD, INT)                                                                               \
  X(hs, integer_shr, WORD, 2, WORD, INT)                                                                               \
  X(hs, integer_pop_count, INT, 1, WORD)                                                                               \
  X(hs, integer_to_decimal, WORD, 1, WORD)                                                                             \
  X(hs, double_to_integer, WORD, 1, DOUBLE)                                                                            \
  X(hs, array_index, WORD, 2, WORD, INT)                                                                               \
  X(hs, bytes_index8, INT, 2, WORD, INT)                                                                               \
  X(hs, bytes_index16, INT, 2, WORD, INT)                                                                              \
  X(hs, bytes_index32, INT, 2, WORD, INT)                                                                              \
  X(hs, bytes_index64, INT, 2, WORD, INT)                                                                              \
  X(hs, text_index, INT, 1, INT)                                                                                       \
  X(hs, cell_new, WORD, 1, WORD)                                                                                       \
  X(hs, cell_read, WORD, 1, WORD)                                                                                      \
  X(hs, cache_new, WORD, 0, VOID)                                                                                      \
  X(hs, array_new, WORD, 2, INT, WORD)                                                                                 \
  X(hs, array_read, WORD, 2, WORD, INT)                                                                                \
  X(hs, array_slice, WORD, 3, WORD, INT, INT)                                                                          \
  X(hs, bytes_new, WORD, 1, INT)                                                                                       \
  X(hs, bytes_new_pinned, WORD, 1, INT)                                                                                \
  X(hs, bytes_address, LOCAL, 1, WORD)                                                                                 \
  X(hs, bytes_read8, INT, 2, WORD, INT)                                                                                \
  X(hs, bytes_read16, INT, 2, WORD, INT)                                                                               \
  X(hs, bytes_read32, INT, 2, WORD, INT)                                                                               \
  X(hs, bytes_read64, INT, 2, WORD, INT)                                                                               \
  X(hs, bytes_compare, INT, 5, WORD, INT, WORD, INT, INT)                                                              \
  X(hs, peek8, INT, 1, INT)                                                                                            \
  X(hs, peek16, INT, 1, INT)                                                                                           \
  X(hs, peek32, INT, 1, INT)                                                                                           \
  X(hs, peek64, INT, 1, INT)                                                                                           \
  X(hs, cell_write, VOID, 2, WORD, WORD)                                                                               \
  X(hs, cache_write, VOID, 2, WORD, WORD)                                                                              \
  X(hs, array_write, VOID, 3, WORD, INT, WORD)                                                                         \
  X(hs, array_copy, VOID, 5, WORD, INT, WORD, INT, INT)                                                                \
  X(hs, array_freeze, WORD, 1, WORD)                                                                                   \
  X(hs, bytes_freeze, WORD, 1, WORD)                                                                                   \
  X(hs, bytes_write8, VOID, 3, WORD, INT, INT)                                                                         \
  X(hs, bytes_write16, VOID, 3, WORD, INT, INT)                                                                        \
  X(hs, bytes_write32, VOID, 3, WORD, INT, INT)                                                                        \
  X(hs, bytes_write64, VOID, 3, WORD, INT, INT)                                                                        \
  X(hs, bytes_copy, VOID, 5, WORD, INT, WORD, INT, INT)                                                                \
  X(hs, bytes_copy_from_address, VOID, 4, INT, WORD, INT, INT)                                                         \
  X(hs, poke8, VOID, 2, INT, INT)                                                                                      \
  X(hs, poke16, VOID, 2, INT, INT)                                                                                     \
  X(hs, poke32, VOID, 2, INT, INT)                                                                                     \
  X(hs, poke64, VOID, 2, INT, INT)                                                                                     \
  X(hs, touch, VOID, 1, WORD)                                                                                          \
  X(hs, weak_new, WORD, 2, WORD, WORD)                                                                                 \
  X(hs, stable_name, INT, 1, WORD)                                                                                     \
  X(hs, thread_new, INT, 1, WORD)                                                                                      \
  X(hs, thread_self, INT, 0, VOID)                                                                                     \
  X(hs, set_interrupt, VOID, 1, WORD)                                                                                  \
  X(hs, allow_interrupt, INT, 1, INT)                                                                                  \
  X(hs, set_callback, VOID, 1, WORD)

/* These yield 0 or 1, and each has a second instruction that branches. */
#define VM_TESTS(X)                                                                                                    \
  X(hs, int_add_overflows, 2, INT, INT)                                                                                \
  X(hs, int_sub_overflows, 2, INT, INT)                                                                                \
  X(hs, int_mul_overflows, 2, INT, INT)                                                                                \
  X(vm, int_eq, 2, WORD, WORD)                                                                                         \
  X(vm, int_ne, 2, WORD, WORD)                                                                                         \
  X(vm, int_lt, 2, WORD, WORD)                                                                                         \
  X(vm, int_le, 2, WORD, WORD)                                                                                         \
  X(hs, word_lt, 2, INT, INT)                                                                                          \
  X(hs, word_le, 2, INT, INT)                                                                                          \
  X(hs, double_eq, 2, DOUBLE, DOUBLE)                                                                                  \
  X(hs, double_lt, 2, DOUBLE, DOUBLE)                                                                                  \
  X(hs, double_le, 2, DOUBLE, DOUBLE)                                                                                  \
  X(hs, float_eq, 2, FLOAT, FLOAT)                                                                                     \
  X(hs, float_lt, 2, FLOAT, FLOAT)                                                                                     \
  X(hs, float_le, 2, FLOAT, FLOAT)                                                                                     \
  X(hs, integer_is_small, 1, WORD)                                                                                     \
  X(hs, integer_eq, 2, WORD, WORD)                                                                                     \
  X(hs, integer_lt, 2, WORD, WORD)                                                                                     \
  X(hs, integer_le, 2, WORD, WORD)                                                                                     \
  X(hs, cache_is_full, 1, WORD)                                                                                        \
  X(hs, same_object, 2, WORD, WORD)                                                                                    \
  X(hs, is_evaluated, 1, WORD)

#define VM_UNBOX_WORD(x) (x)
#define VM_UNBOX_INT(x) vm_unbox_int(x)
#define VM_UNBOX_DOUBLE(x) HS_UNBOX_DOUBLE(x)
#define VM_UNBOX_FLOAT(x) hs_bits_to_float(HS_FIELD(x, 1))
#define VM_BOXED_WORD(x) (x)
#define VM_BOXED_INT(n) vm_box_int(n)
#define VM_BOXED_LOCAL(n) vm_box(VM_BOX_LOCAL, n)
#define VM_BOXED_DOUBLE(x) vm_box(VM_BOX_DOUBLE, hs_double_to_bits(x))
#define VM_BOXED_FLOAT(x) vm_box(VM_BOX_FLOAT, hs_float_to_bits(x))
#define VM_BOXED_VOID(effect) (effect, HS_SMALL(0))

/* The commonest primitives work on immediates as they are. */
HS_INLINE Word vm_int_add(Word a, Word b) {
  Signed sum;
  if (HS_BOTH_SMALL(a, b) && HS_LIKELY(!HS_ADD_OVERFLOWS(a, b - HS_TAG_IMMEDIATE, &sum))) return (Word)sum;
  return vm_box_offset(a, b, vm_unbox_int(a) + vm_unbox_int(b));
}

HS_INLINE Word vm_int_sub(Word a, Word b) {
  Signed difference;
  if (HS_BOTH_SMALL(a, b) && HS_LIKELY(!HS_SUB_OVERFLOWS(a, b - HS_TAG_IMMEDIATE, &difference)))
    return (Word)difference;
  return vm_box_offset(a, b, vm_unbox_int(a) - vm_unbox_int(b));
}

#define VM_DEFINE_COMPARISON(name)                                                                                     \
  HS_INLINE int vm_##name(Word a, Word b) {                                                                            \
    return HS_BOTH_SMALL(a, b) ? hs_##name(a, b) : hs_##name(vm_unbox_int(a), vm_unbox_int(b));                        \
  }
VM_DEFINE_COMPARISON(int_eq)
VM_DEFINE_COMPARISON(int_ne)
VM_DEFINE_COMPARISON(int_lt)
VM_DEFINE_COMPARISON(int_le)

#endif
