/* Unbounded integers, as a sign and a magnitude.
 *
 * Nothing here collects, so operands stay put. A result is built at the end of the nursery, with any scratch space
 * beyond it, and finish_integer gives back what it does not use. */
#include "limbs.h"

#include "../heap/object.h"
#include <math.h>
#include <string.h>

typedef struct {
  const Word *limbs;
  Word count;
  int is_negative;
} Big;

/* `small` is where an immediate's one limb is kept. */
HS_INLINE Big view_integer(Word x, Word *small) {
  Signed signed_count = (Signed)(HS_IS_SMALL(x) ? HS_SMALL_VALUE(x) : HS_FIELD(x, 1));
  *small = signed_count < 0 ? -(Word)signed_count : (Word)signed_count;
  if (HS_IS_SMALL(x)) return (Big){small, *small != 0, signed_count < 0};
  return (Big){&HS_FIELD(x, 2), *small, signed_count < 0};
}

HS_INLINE Word *start_integer(void) { return hs_hp + 2; }

HS_INLINE Word finish_integer(Word count, int is_negative) {
  const Word *limbs = start_integer();
  count = hs_significant_limbs(limbs, count);
  if (count == 0) return HS_SMALL(0);
  if (count == 1 && limbs[0] < ((Word)1 << 60) + is_negative) return HS_SMALL(is_negative ? -limbs[0] : limbs[0]);
  Word *object = hs_allocate(2 + count);
  object[0] = HS_INTEGER_HEADER;
  object[1] = is_negative ? -count : count;
  return (Word)object + HS_TAG_OBJECT;
}

HS_INLINE Word *copy_limbs(Word *to, Big a) { return memcpy(to, a.limbs, a.count * sizeof(Word)); }

static Word integer_from_limb(Word magnitude, int is_negative) {
  *start_integer() = magnitude;
  return finish_integer(1, is_negative);
}

Word hs_big_from_int(Word n) { return integer_from_limb((Signed)n < 0 ? -n : n, (Signed)n < 0); }
Word hs_big_from_word(Word n) { return integer_from_limb(n, 0); }

HS_INLINE int compare_magnitudes(Big a, Big b) { return hs_compare_limbs(a.limbs, a.count, b.limbs, b.count); }

Signed hs_big_compare(Word x, Word y) {
  Word small[2];
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  if (a.is_negative != b.is_negative) return b.is_negative - a.is_negative;
  return a.is_negative ? compare_magnitudes(b, a) : compare_magnitudes(a, b);
}

HS_INLINE void put_larger_first(Big *a, Big *b, int is_smaller) {
  if (!is_smaller) return;
  Big first = *a;
  *a = *b;
  *b = first;
}

static Word add_integers(Word x, Word y, int negate_y) {
  Word small[2], *r = start_integer();
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  b.is_negative ^= negate_y;
  int same_sign = a.is_negative == b.is_negative;
  put_larger_first(&a, &b, same_sign ? a.count < b.count : compare_magnitudes(a, b) < 0);
  r[a.count] = 0;
  if (!b.count) copy_limbs(r, a);
  else if (same_sign) r[a.count] = hs_limbs_add(r, a.limbs, a.count, b.limbs, b.count);
  else hs_limbs_sub(r, a.limbs, a.count, b.limbs, b.count);
  return finish_integer(a.count + 1, a.is_negative);
}

Word hs_big_add(Word x, Word y) { return add_integers(x, y, 0); }
Word hs_big_sub(Word x, Word y) { return add_integers(x, y, 1); }

Word hs_big_mul(Word x, Word y) {
  Word small[2];
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  put_larger_first(&a, &b, a.count < b.count);
  if (!b.count) return HS_SMALL(0);
  Word *r = start_integer();
  if (a.count == 1) r[0] = *a.limbs * *b.limbs, r[1] = hs_word_mul_high(*a.limbs, *b.limbs);
  else hs_limbs_mul(r, a.limbs, a.count, b.limbs, b.count);
  return finish_integer(a.count + b.count, a.is_negative != b.is_negative);
}

/* Of a number that is not zero. */
HS_INLINE Word trailing_zero_bits(Big a) {
  Word limb = 0;
  while (!a.limbs[limb]) limb++;
  return 64 * limb + hs_trailing_zeros(a.limbs[limb]);
}

HS_INLINE int is_power_of_two(Big a) {
  Word top = a.limbs[a.count - 1];
  return !(top & (top - 1)) && trailing_zero_bits(a) >= 64 * (a.count - 1);
}

static Word divide_integers(Word x, Word y, int wants_quotient, int rounds_down) {
  static const Word one = 1;
  Word small[2];
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  if (wants_quotient && !b.is_negative && is_power_of_two(b)) {
    Word bits = trailing_zero_bits(b);
    if (!bits) return x;
    if (rounds_down || !a.is_negative || trailing_zero_bits(a) >= bits) return hs_integer_shr(x, bits);
  }
  Word q_count = (a.count < b.count ? 0 : a.count - b.count + 1) + 1;
  Word *q = start_integer() + (wants_quotient ? 0 : b.count), *r = start_integer() + (wants_quotient ? q_count : 0);
  int signs_differ = a.is_negative != b.is_negative;
  q[q_count - 1] = 0;
  if (a.count < b.count) copy_limbs(memset(r, 0, b.count * sizeof(Word)), a);
  else hs_limbs_divide(q, r, a.limbs, a.count, b.limbs, b.count);
  int adjusts = rounds_down && signs_differ && hs_significant_limbs(r, b.count);
  if (wants_quotient) {
    if (adjusts) hs_limbs_add(q, q, q_count, &one, 1);
    return finish_integer(q_count, signs_differ);
  }
  if (adjusts) hs_limbs_sub(r, b.limbs, b.count, r, b.count);
  return finish_integer(b.count, adjusts ? b.is_negative : a.is_negative);
}

Word hs_big_quot(Word x, Word y) { return divide_integers(x, y, 1, 0); }
Word hs_big_rem(Word x, Word y) { return divide_integers(x, y, 0, 0); }
Word hs_big_div(Word x, Word y) { return divide_integers(x, y, 1, 1); }
Word hs_big_mod(Word x, Word y) { return divide_integers(x, y, 0, 1); }

static HS_NOINLINE Word gcd_of_any(Word x, Word y) {
  Word small[2], *r = start_integer();
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  put_larger_first(&a, &b, a.count < b.count);
  if (!b.count) {
    copy_limbs(r, a);
    return finish_integer(a.count, 0);
  }
  if (a.count == 1) return hs_big_from_word(hs_word_gcd(a.limbs[0], b.limbs[0]));
  if (is_power_of_two(a) || is_power_of_two(b))
    return hs_integer_shl(HS_SMALL(1), HS_MIN(trailing_zero_bits(a), trailing_zero_bits(b)));
  if (b.count == 1) {
    hs_limbs_divide(r + 1, r, a.limbs, a.count, b.limbs, 1);
    return hs_big_from_word(hs_word_gcd(*r, b.limbs[0]));
  }
  Word *a_copy = copy_limbs(r + b.count, a), *b_copy = copy_limbs(a_copy + a.count + 1, b);
  return finish_integer(hs_limbs_gcd(r, a_copy, a.count, b_copy, b.count), 0);
}

Word hs_integer_gcd(Word x, Word y) {
  if (!HS_BOTH_SMALL(x, y)) return gcd_of_any(x, y);
  Word small[2], divisor = hs_word_gcd(*view_integer(x, small).limbs, *view_integer(y, small + 1).limbs);
  return hs_word_to_integer(divisor);
}

static void negate_limbs(Word *r, Word count) {
  for (Word i = 0, carry = 1; i < count; i++) carry &= (r[i] = ~r[i] + carry) == 0;
}

static void write_twos_complement(Word *r, Word count, Big a) {
  copy_limbs(memset(r, 0, count * sizeof(Word)), a);
  if (a.is_negative) negate_limbs(r, count);
}

static Word combine_bits(Word x, Word y, char operation) {
  Word small[2];
  Big a = view_integer(x, small), b = view_integer(y, small + 1);
  Word count = HS_MAX(a.count, b.count) + 1, *r = start_integer(), *s = r + count;
  write_twos_complement(r, count, a);
  write_twos_complement(s, count, b);
  for (Word i = 0; i < count; i++) r[i] = operation == '&' ? r[i] & s[i] : operation == '|' ? r[i] | s[i] : r[i] ^ s[i];
  int is_negative = (Signed)r[count - 1] < 0;
  if (is_negative) negate_limbs(r, count);
  return finish_integer(count, is_negative);
}

Word hs_big_and(Word x, Word y) { return combine_bits(x, y, '&'); }
Word hs_big_or(Word x, Word y) { return combine_bits(x, y, '|'); }
Word hs_big_xor(Word x, Word y) { return combine_bits(x, y, '^'); }

Word hs_integer_shl(Word x, Word count) {
  Word small, whole = count / 64, *r = start_integer();
  Big a = view_integer(x, &small);
  if (!a.count) return x;
  if (whole > 512 * HS_MB && whole > hs_physical_memory() / 16) hs_heap_overflow();
  for (Word i = 0; i < whole; i++) r[i] = 0;
  r[whole + a.count] = 0;
  if (count % 64) r[whole + a.count] = hs_limbs_shl(r + whole, a.limbs, a.count, count % 64);
  else copy_limbs(r + whole, a);
  return finish_integer(whole + a.count + 1, a.is_negative);
}

Word hs_integer_shr(Word x, Word count) {
  static const Word one = 1;
  if (HS_IS_SMALL(x)) return HS_SMALL(hs_int_shr(HS_SMALL_VALUE(x), HS_MIN(count, 63)));
  Word small, whole = count / 64, *r = start_integer(), lost = 0;
  Big a = view_integer(x, &small);
  if (whole >= a.count) return HS_SMALL(-a.is_negative);
  Big kept = {a.limbs + whole, a.count - whole, a.is_negative};
  if (count % 64) lost = hs_limbs_shr(r, kept.limbs, kept.count, count % 64);
  else copy_limbs(r, kept);
  int rounds_away = a.is_negative && (lost || hs_significant_limbs(a.limbs, whole));
  r[kept.count] = rounds_away ? hs_limbs_add(r, r, kept.count, &one, 1) : 0;
  return finish_integer(kept.count + 1, a.is_negative);
}

/* Negated for a negative number, as in GHC. */
Word hs_integer_pop_count(Word x) {
  Word small, bits = 0;
  Big a = view_integer(x, &small);
  for (Word i = 0; i < a.count; i++) bits += hs_pop_count(a.limbs[i]);
  return a.is_negative ? -bits : bits;
}

Word hs_integer_bit_length(Word x) {
  Word small;
  Big a = view_integer(x, &small);
  return a.count ? 64 * a.count - hs_leading_zeros(a.limbs[a.count - 1]) : 0;
}

/* One limb is rounded to nearest. Of more, as in GHC, all but the top 53 bits are dropped. */
double hs_big_to_double(Word x) {
  Word small;
  Big a = view_integer(x, &small);
  Word top = a.limbs[a.count - 1], shift = hs_leading_zeros(top), next = a.count > 1 ? a.limbs[a.count - 2] : 0;
  top = top << shift | (shift ? next >> (64 - shift) : 0);
  if (a.count > 1) top = top >> 11 << 11;
  double magnitude = ldexp((double)top, 64 * (int)HS_MIN(a.count - 1, 32) - (int)shift);
  return a.is_negative ? -magnitude : magnitude;
}

/* An infinity or a NaN is read as if its exponent were an ordinary one, as in GHC. */
Word hs_double_to_integer(double x) {
  if (fabs(x) < 0x1p60) return HS_SMALL((Signed)x);
  Word bits = hs_double_to_bits(x), mantissa = (bits & (((Word)1 << 52) - 1)) | (Word)1 << 52;
  return hs_integer_shl(HS_SMALL(bits >> 63 ? -mantissa : mantissa), (bits >> 52 & 0x7ff) - 1075);
}

Word hs_integer_to_decimal(Word x) {
  Word small;
  Big a = view_integer(x, &small);
  /* The text starts one byte on, to leave room for a sign. */
  Word *object = hs_hp, room = (20 * a.count + 2) / sizeof(Word) + 1, count = 20, first = 0;
  uint8_t *text = (uint8_t *)(object + 2), *digits = text + 1;
  if (a.count > 1) {
    count = hs_limbs_to_decimal(digits, copy_limbs(object + 2 + room, a), a.count);
    while (!digits[first]) first++;
  } else {
    Word rest = a.count ? a.limbs[0] : 0;
    first = count;
    do digits[--first] = rest % 10;
    while (rest /= 10);
  }
  if (a.is_negative) *text++ = '-';
  for (Word i = first; i < count; i++) *text++ = (uint8_t)('0' + digits[i]);
  object[0] = HS_HEADER(0, HS_KIND_BYTES, 0);
  object[1] = count - first + (Word)a.is_negative;
  return (Word)hs_allocate(hs_bytes_size(object[1])) + HS_TAG_OBJECT;
}
