/* Arithmetic on magnitudes: arrays of 64-bit limbs, lowest first. These are GMP's mpn functions under -DHSC_GMP, and
 * otherwise portable ones with the same contracts. Every count is at least 1, and `an >= bn`. */
#ifndef HS_LIMBS_H
#define HS_LIMBS_H
#include "../system/system.h"

/* r may be a. Each returns the carry, the borrow, or the bits shifted out; a shift is by 1 to 63. */
HS_API Word hs_limbs_add(Word *r, const Word *a, Word an, const Word *b, Word bn);
HS_API Word hs_limbs_sub(Word *r, const Word *a, Word an, const Word *b, Word bn);
HS_API Word hs_limbs_shl(Word *r, const Word *a, Word n, unsigned count);
HS_API Word hs_limbs_shr(Word *r, const Word *a, Word n, unsigned count);
/* r has an + bn limbs of its own. */
HS_API void hs_limbs_mul(Word *r, const Word *a, Word an, const Word *b, Word bn);
/* q has an - bn + 1 limbs, and r has bn. The top limb of b is not 0. */
HS_API void hs_limbs_divide(Word *q, Word *r, const Word *a, Word an, const Word *b, Word bn);
/* Neither top limb is 0. Destroys a and b, which each have a spare limb. r has bn limbs; returns how many it uses. */
HS_API Word hs_limbs_gcd(Word *r, Word *a, Word an, Word *b, Word bn);
/* Writes digit values, perhaps with leading zeros, and returns their count: at most 20 * n + 1. Destroys a, which has
 * a spare limb. */
HS_API Word hs_limbs_to_decimal(uint8_t *digits, Word *a, Word n);

HS_INLINE Word hs_significant_limbs(const Word *a, Word n) {
  while (n && !a[n - 1]) n--;
  return n;
}

/* Of magnitudes without leading zeros. */
HS_INLINE int hs_compare_limbs(const Word *a, Word an, const Word *b, Word bn) {
  if (an != bn) return an < bn ? -1 : 1;
  while (an--)
    if (a[an] != b[an]) return a[an] < b[an] ? -1 : 1;
  return 0;
}

/* Divides the two limbs *high:low by a divisor greater than *high, and leaves the remainder in *high. */
HS_INLINE Word hs_divide_step(Word *high, Word low, Word divisor) {
#if defined HS_GNU && defined __x86_64__ && defined __SIZEOF_INT128__
  __asm__("divq %2" : "+a"(low), "+d"(*high) : "r"(divisor) : "cc");
  return low;
#elif defined __SIZEOF_INT128__
  Word quotient = (Word)((__extension__(unsigned __int128) * high << 64 | low) / divisor);
  *high = low - quotient * divisor;
  return quotient;
#else
  for (int i = 0; i < 64; i++) {
    Word overflow = *high >> 63;
    *high = *high << 1 | low >> 63;
    low <<= 1;
    if (overflow || *high >= divisor) *high -= divisor, low |= 1;
  }
  return low;
#endif
}

/* Returns the remainder. q may be a. */
HS_INLINE Word hs_divide_by_limb(Word *q, const Word *a, Word n, Word divisor) {
  Word remainder = 0;
  while (n--) q[n] = hs_divide_step(&remainder, a[n], divisor);
  return remainder;
}

HS_INLINE Word hs_word_gcd(Word a, Word b) {
  if (!a || !b) return a | b;
  Word smaller = HS_MIN(a, b);
  if (smaller == 1) return 1;
  /* One division first, in case their sizes are far apart. */
  b = HS_MAX(a, b) % smaller;
  if (!b) return smaller;
  Word twos = hs_trailing_zeros(smaller | b);
  a = smaller >> hs_trailing_zeros(smaller);
  b >>= hs_trailing_zeros(b);
  /* The zeros of the difference are counted while its sign is being found. */
  for (Word difference; (difference = a - b);) {
    smaller = HS_MIN(a, b);
    b = (HS_MAX(a, b) - smaller) >> hs_trailing_zeros(difference);
    a = smaller;
  }
  return a << twos;
}

#endif
