/* The primitives on ints, floating-point numbers and addresses. Their operands are variables or literals. */
#ifndef HS_SCALAR_H
#define HS_SCALAR_H
#include "value.h"

#define hs_int_add(a, b) ((Word)(a) + (b))
#define hs_int_sub(a, b) ((Word)(a) - (b))
#define hs_int_mul(a, b) ((Word)(a) * (b))
#define hs_int_and(a, b) ((Word)(a) & (b))
#define hs_int_or(a, b) ((Word)(a) | (b))
#define hs_int_xor(a, b) ((Word)(a) ^ (b))
#define hs_int_shl(a, b) ((Word)(a) << ((b)&63))
#define hs_int_shr(a, b) ((Word)((Signed)(a) >> ((b)&63)))
#define hs_word_shr(a, b) ((Word)(a) >> ((b)&63))
#define hs_int_eq(a, b) ((Word)(a) == (Word)(b))
#define hs_int_ne(a, b) ((Word)(a) != (Word)(b))
#define hs_int_lt(a, b) ((Signed)(a) < (Signed)(b))
#define hs_int_le(a, b) ((Signed)(a) <= (Signed)(b))
#define hs_word_lt(a, b) ((Word)(a) < (Word)(b))
#define hs_word_le(a, b) ((Word)(a) <= (Word)(b))
#define hs_int_quot(a, b) ((Word)((Signed)(a) / (Signed)(b)))
#define hs_int_rem(a, b) ((Word)((Signed)(a) % (Signed)(b)))
#define hs_word_quot(a, b) ((Word)(a) / (Word)(b))
#define hs_word_rem(a, b) ((Word)(a) % (Word)(b))

HS_INLINE int hs_is_power_of_two(Word n) { return (Signed)n > 0 && !(n & (n - 1)); }

/* A C compiler may know this for one instruction. Where there is none, gcc's builtin is a call, and slower. */
HS_INLINE Word hs_pop_count(Word n) {
  n -= n >> 1 & 0x5555555555555555u;
  n = (n & 0x3333333333333333u) + (n >> 2 & 0x3333333333333333u);
  return ((n + (n >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56;
}

#ifdef HS_GNU
#define HS_IS_CONSTANT(x) __builtin_constant_p(x)
HS_INLINE Word hs_leading_zeros(Word n) { return n ? (Word)__builtin_clzll(n) : 64; }
HS_INLINE Word hs_trailing_zeros(Word n) { return n ? (Word)__builtin_ctzll(n) : 64; }
#define HS_ADD_OVERFLOWS(a, b, result) __builtin_add_overflow((Signed)(a), (Signed)(b), result)
#define HS_SUB_OVERFLOWS(a, b, result) __builtin_sub_overflow((Signed)(a), (Signed)(b), result)
#define HS_MUL_OVERFLOWS(a, b, result) __builtin_mul_overflow((Signed)(a), (Signed)(b), result)
#else
#define HS_IS_CONSTANT(x) 0
HS_INLINE Word hs_leading_zeros(Word n) { return n ? hs_leading_zeros(n >> 1) - 1 : 64; }
HS_INLINE Word hs_trailing_zeros(Word n) { return hs_pop_count(~n & (n - 1)); }
HS_INLINE int HS_ADD_OVERFLOWS(Word a, Word b, Signed *result) {
  *result = (Signed)(a + b);
  return (Signed)((a ^ (a + b)) & (b ^ (a + b))) < 0;
}
HS_INLINE int HS_SUB_OVERFLOWS(Word a, Word b, Signed *result) {
  *result = (Signed)(a - b);
  return (Signed)((a ^ b) & (a ^ (a - b))) < 0;
}
HS_INLINE int HS_MUL_OVERFLOWS(Word a, Word b, Signed *result) {
  *result = (Signed)(a * b);
  return (Signed)a == -1 ? b == (Word)1 << 63 : a && *result / (Signed)a != (Signed)b;
}
#endif

HS_INLINE Word hs_int_add_overflows(Word a, Word b) {
  Signed result;
  return HS_ADD_OVERFLOWS(a, b, &result);
}

HS_INLINE Word hs_int_sub_overflows(Word a, Word b) {
  Signed result;
  return HS_SUB_OVERFLOWS(a, b, &result);
}

HS_INLINE Word hs_int_mul_overflows(Word a, Word b) {
  Signed result;
  return HS_MUL_OVERFLOWS(a, b, &result);
}

HS_INLINE Word hs_int_div(Word a, Word b) {
  if (HS_IS_CONSTANT(b) && (Signed)b > 0) {
    Word sign = hs_int_shr(a, 63);
    return hs_is_power_of_two(b) ? hs_int_shr(a, hs_trailing_zeros(b)) : sign ^ (sign ^ a) / b;
  }
  return hs_int_quot(a, b) - (HS_UNLIKELY((Signed)(a ^ b) < 0) && hs_int_rem(a, b));
}

HS_INLINE Word hs_int_mod(Word a, Word b) {
  if (HS_IS_CONSTANT(b) && hs_is_power_of_two(b)) return a & (b - 1);
  Word remainder = hs_int_rem(a, b);
  return HS_UNLIKELY((Signed)(a ^ b) < 0) && remainder ? remainder + b : remainder;
}

HS_INLINE Word hs_word_mul_high(Word a, Word b) {
#ifdef __SIZEOF_INT128__
  return (Word)(__extension__(unsigned __int128) a * b >> 64);
#else
  Word a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  Word middle = a1 * b0 + (a0 * b0 >> 32);
  return a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
#endif
}

#define hs_double_add(a, b) ((a) + (b))
#define hs_double_sub(a, b) ((a) - (b))
#define hs_double_mul(a, b) ((a) * (b))
#define hs_double_div(a, b) ((a) / (b))
#define hs_double_neg(a) (-(a))
#define hs_double_abs(a) HS_LIBC(fabs)(a)
#define hs_double_sqrt(a) HS_LIBC(sqrt)(a)
#define hs_double_floor(a) HS_LIBC(floor)(a)
#define hs_double_ceiling(a) HS_LIBC(ceil)(a)
#define hs_double_round(a) HS_LIBC(rint)(a)
#define hs_double_eq(a, b) ((a) == (b))
#define hs_double_lt(a, b) ((a) < (b))
#define hs_double_le(a, b) ((a) <= (b))
#define hs_float_add hs_double_add
#define hs_float_sub hs_double_sub
#define hs_float_mul hs_double_mul
#define hs_float_div hs_double_div
#define hs_float_neg hs_double_neg
#define hs_float_abs(a) HS_LIBC(fabsf)(a)
#define hs_float_sqrt(a) HS_LIBC(sqrtf)(a)
#define hs_float_eq hs_double_eq
#define hs_float_lt hs_double_lt
#define hs_float_le hs_double_le

#define hs_int_to_double(n) ((double)(Signed)(n))
/* Both halves convert exactly, so only the sum rounds. A cast would branch on the top bit, which is often random. */
#define hs_word_to_double(n) (hs_int_to_double((Word)(n) >> 32) * 0x1p32 + hs_int_to_double((uint32_t)(n)))
#define hs_int_to_float(n) ((float)(Signed)(n))
#define hs_double_to_int(x) (HS_LIKELY(hs_double_abs(x) < 0x1p63) ? (Word)(Signed)(x) : (Word)1 << 63)
#define hs_double_to_float(x) ((float)(x))
#define hs_float_to_double(x) ((double)(x))

/* Memory that C can see need not be aligned. */
#define HS_DEFINE_ACCESS(bits)                                                                                         \
  HS_INLINE Word hs_peek##bits(Word address) {                                                                         \
    uint##bits##_t value;                                                                                              \
    HS_LIBC(memcpy)(&value, (const void *)address, sizeof value);                                                      \
    return value;                                                                                                      \
  }                                                                                                                    \
  HS_INLINE void hs_poke##bits(Word address, Word value) {                                                             \
    uint##bits##_t narrowed = (uint##bits##_t)value;                                                                   \
    HS_LIBC(memcpy)((void *)address, &narrowed, sizeof narrowed);                                                      \
  }
#define hs_peek8(address) ((Word) * (const uint8_t *)(Word)(address))
#define hs_poke8(address, value) (*(uint8_t *)(Word)(address) = (uint8_t)(value))
HS_DEFINE_ACCESS(16)
HS_DEFINE_ACCESS(32)
HS_DEFINE_ACCESS(64)
#define hs_text_index hs_peek8

#endif
