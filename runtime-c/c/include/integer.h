/* The primitives on unbounded integers. A number that fits 61 bits is always an immediate, and is handled here;
 * the hs_big functions take any operands. */
#ifndef HS_INTEGER_H
#define HS_INTEGER_H
#include "scalar.h"

HS_API Word hs_big_from_int(Word n);
HS_API Word hs_big_from_word(Word n);
HS_API double hs_big_to_double(Word a);
HS_API Signed hs_big_compare(Word a, Word b);
HS_API Word hs_big_add(Word a, Word b);
HS_API Word hs_big_sub(Word a, Word b);
HS_API Word hs_big_mul(Word a, Word b);
HS_API Word hs_big_quot(Word a, Word b);
HS_API Word hs_big_rem(Word a, Word b);
HS_API Word hs_big_div(Word a, Word b);
HS_API Word hs_big_mod(Word a, Word b);
HS_API Word hs_big_and(Word a, Word b);
HS_API Word hs_big_or(Word a, Word b);
HS_API Word hs_big_xor(Word a, Word b);
HS_API Word hs_integer_gcd(Word a, Word b);
HS_API Word hs_integer_shl(Word a, Word count);
HS_API Word hs_integer_shr(Word a, Word count);
HS_API Word hs_integer_pop_count(Word a);
HS_API Word hs_integer_bit_length(Word a);
HS_API Word hs_integer_to_decimal(Word a);
HS_API Word hs_double_to_integer(double x);

#define HS_BOTH_SMALL(a, b) HS_LIKELY(HS_IS_SMALL((a) & (b)))

#define hs_integer_is_small(a) HS_IS_SMALL(a)
#define hs_int_to_integer(n) (HS_LIKELY(HS_FITS_SMALL(n)) ? HS_SMALL(n) : hs_big_from_int(n))
#define hs_word_to_integer(n) (HS_LIKELY((Word)(n) >> 60 == 0) ? HS_SMALL(n) : hs_big_from_word(n))
#define hs_integer_to_double(a) (HS_LIKELY(HS_IS_SMALL(a)) ? hs_int_to_double(HS_SMALL_VALUE(a)) : hs_big_to_double(a))

HS_INLINE Word hs_integer_to_int(Word a) {
  if (HS_LIKELY(HS_IS_SMALL(a))) return HS_SMALL_VALUE(a);
  return (Signed)HS_FIELD(a, 1) < 0 ? -HS_FIELD(a, 2) : HS_FIELD(a, 2);
}

#define hs_integer_eq(a, b) (HS_LIKELY(HS_IS_SMALL((a) | (b))) ? (a) == (b) : hs_big_compare(a, b) == 0)
#define hs_integer_lt(a, b) (HS_BOTH_SMALL(a, b) ? hs_int_lt(a, b) : hs_big_compare(a, b) < 0)
#define hs_integer_le(a, b) (HS_BOTH_SMALL(a, b) ? hs_int_le(a, b) : hs_big_compare(a, b) <= 0)
#define hs_integer_and(a, b) (HS_BOTH_SMALL(a, b) ? (a) & (b) : hs_big_and(a, b))
#define hs_integer_or(a, b) (HS_BOTH_SMALL(a, b) ? (a) | (b) : hs_big_or(a, b))
#define hs_integer_xor(a, b) (HS_BOTH_SMALL(a, b) ? ((a) ^ (b)) | HS_TAG_IMMEDIATE : hs_big_xor(a, b))

HS_INLINE Word hs_integer_add(Word a, Word b) {
  Signed sum;
  if (HS_BOTH_SMALL(a, b) && HS_LIKELY(!HS_ADD_OVERFLOWS(a, b - HS_TAG_IMMEDIATE, &sum))) return (Word)sum;
  return hs_big_add(a, b);
}

HS_INLINE Word hs_integer_sub(Word a, Word b) {
  Signed difference;
  if (HS_BOTH_SMALL(a, b) && HS_LIKELY(!HS_SUB_OVERFLOWS(a, b - HS_TAG_IMMEDIATE, &difference)))
    return (Word)difference;
  return hs_big_sub(a, b);
}

HS_INLINE Word hs_integer_mul(Word a, Word b) {
  Signed product;
  if (HS_BOTH_SMALL(a, b) && HS_LIKELY(!HS_MUL_OVERFLOWS(HS_SMALL_VALUE(a), b - HS_TAG_IMMEDIATE, &product)))
    return (Word)product + HS_TAG_IMMEDIATE;
  return hs_big_mul(a, b);
}

/* Only a positive divisor is sure to give a small quotient. */
#define HS_DEFINE_DIVISION(name)                                                                                       \
  HS_INLINE Word hs_integer_##name(Word a, Word b) {                                                                   \
    if (HS_BOTH_SMALL(a, b) && HS_LIKELY((Signed)b > 0))                                                               \
      return HS_SMALL(hs_int_##name(HS_SMALL_VALUE(a), HS_SMALL_VALUE(b)));                                            \
    return hs_big_##name(a, b);                                                                                        \
  }
HS_DEFINE_DIVISION(quot)
HS_DEFINE_DIVISION(rem)
HS_DEFINE_DIVISION(div)
HS_DEFINE_DIVISION(mod)

#endif
