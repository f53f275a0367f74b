/* Magnitudes, portably. The algorithms are those of Knuth's section 4.3, with Karatsuba's for long products. */
#include "limbs.h"

#ifndef HSC_GMP
#include <stdlib.h>
#include <string.h>

enum { KARATSUBA_LIMBS = 32, DECIMAL_SPLIT_LIMBS = 24, DIGITS_PER_LIMB = 19 };
#define TEN_TO_THE_19 UINT64_C(10000000000000000000)

Word hs_limbs_add(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  Word carry = 0, i = 0;
  for (; i < bn; i++) {
    Word sum = a[i] + b[i], overflow = sum < b[i];
    r[i] = sum + carry;
    carry = overflow | (r[i] < carry);
  }
  for (; i < an; i++) carry = (r[i] = a[i] + carry) < carry;
  return carry;
}

Word hs_limbs_sub(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  Word borrow = 0, i = 0;
  for (; i < bn; i++) {
    Word difference = a[i] - b[i], underflow = a[i] < b[i];
    r[i] = difference - borrow;
    borrow = underflow | (difference < borrow);
  }
  for (; i < an; i++) {
    Word limb = a[i];
    r[i] = limb - borrow;
    borrow = limb < borrow;
  }
  return borrow;
}

Word hs_limbs_shl(Word *r, const Word *a, Word n, unsigned count) {
  Word out = a[n - 1] >> (64 - count);
  for (Word i = n - 1; i; i--) r[i] = a[i] << count | a[i - 1] >> (64 - count);
  r[0] = a[0] << count;
  return out;
}

Word hs_limbs_shr(Word *r, const Word *a, Word n, unsigned count) {
  Word out = a[0] << (64 - count);
  for (Word i = 0; i + 1 < n; i++) r[i] = a[i] >> count | a[i + 1] << (64 - count);
  r[n - 1] = a[n - 1] >> count;
  return out;
}

/* Returns the low limb of a * b + *carry, and leaves the high one in *carry. */
HS_INLINE Word multiply_step(Word a, Word b, Word *carry) {
#ifdef __SIZEOF_INT128__
  __extension__ unsigned __int128 product = (unsigned __int128)a * b;
  Word low = (Word)product + *carry, high = (Word)(product >> 64);
#else
  Word low = a * b + *carry, high = hs_word_mul_high(a, b);
#endif
  *carry = high + (low < *carry);
  return low;
}

static Word set_multiple(Word *r, const Word *a, Word n, Word factor) {
  Word carry = 0;
  for (Word i = 0; i < n; i++) r[i] = multiply_step(a[i], factor, &carry);
  return carry;
}

static Word add_multiple(Word *r, const Word *a, Word n, Word factor) {
  Word carry = 0;
  for (Word i = 0; i < n; i++) {
    Word low = multiply_step(a[i], factor, &carry);
    carry += (r[i] += low) < low;
  }
  return carry;
}

static Word subtract_multiple(Word *r, const Word *a, Word n, Word factor) {
  Word borrow = 0;
  for (Word i = 0; i < n; i++) {
    Word low = multiply_step(a[i], factor, &borrow);
    borrow += r[i] < low;
    r[i] -= low;
  }
  return borrow;
}

/* When b is at most half as long as a: a * b = low * b + (high * b << half). */
static void multiply_unbalanced(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  Word half = (an + 1) / 2, rest = an - half, *high = hs_calloc(rest + bn, sizeof(Word));
  hs_limbs_mul(r, a, half, b, bn);
  if (rest >= bn) hs_limbs_mul(high, a + half, rest, b, bn);
  else hs_limbs_mul(high, b, bn, a + half, rest);
  hs_limbs_add(r + half, high, rest + bn, r + half, bn);
  free(high);
}

static void multiply_karatsuba(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  Word half = (an + 1) / 2, n = half + 1, high_count = an + bn - 2 * half;
  Word *a_sum = hs_calloc(4 * n, sizeof(Word)), *b_sum = a_sum + n, *middle = b_sum + n;
  a_sum[half] = hs_limbs_add(a_sum, a, half, a + half, an - half);
  b_sum[half] = hs_limbs_add(b_sum, b, half, b + half, bn - half);
  hs_limbs_mul(middle, a_sum, n, b_sum, n);
  hs_limbs_mul(r, a, half, b, half);
  hs_limbs_mul(r + 2 * half, a + half, an - half, b + half, bn - half);
  hs_limbs_sub(middle, middle, 2 * n, r, 2 * half);
  hs_limbs_sub(middle, middle, 2 * n, r + 2 * half, high_count);
  hs_limbs_add(r + half, r + half, half + high_count, middle, HS_MIN(2 * n, half + high_count));
  free(a_sum);
}

void hs_limbs_mul(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  if (bn < KARATSUBA_LIMBS) {
    r[an] = set_multiple(r, a, an, b[0]);
    for (Word i = 1; i < bn; i++) r[an + i] = add_multiple(r + i, a, an, b[i]);
  } else if (bn <= (an + 1) / 2) {
    multiply_unbalanced(r, a, an, b, bn);
  } else {
    multiply_karatsuba(r, a, an, b, bn);
  }
}

/* The next limb of a quotient, or one more than it, from the top limbs of the dividend and divisor. */
static Word estimate_quotient(const Word u[3], const Word v[2]) {
  if (u[2] == v[1]) return UINT64_MAX; /* which may be two more */
  Word remainder = u[2], q = hs_divide_step(&remainder, u[1], v[1]);
  for (;; q--) {
    Word high = 0, low = multiply_step(q, v[0], &high);
    if (high < remainder || (high == remainder && low <= u[0])) return q;
    if ((remainder += v[1]) < v[1]) return q - 1;
  }
}

/* Algorithm D. */
void hs_limbs_divide(Word *q, Word *r, const Word *a, Word an, const Word *b, Word bn) {
  if (bn == 1) {
    r[0] = hs_divide_by_limb(q, a, an, b[0]);
    return;
  }
  unsigned shift = (unsigned)hs_leading_zeros(b[bn - 1]);
  Word *u = hs_calloc(an + 1 + bn, sizeof(Word)), *v = u + an + 1;
  u[an] = set_multiple(u, a, an, (Word)1 << shift);
  set_multiple(v, b, bn, (Word)1 << shift);
  for (Word j = an - bn + 1; j--;) {
    q[j] = estimate_quotient(u + j + bn - 2, v + bn - 2);
    Word top = u[j + bn] - subtract_multiple(u + j, v, bn, q[j]);
    for (; top; q[j]--) top += hs_limbs_add(u + j, u + j, bn, v, bn);
  }
  if (shift) hs_limbs_shr(u, u, bn, shift);
  memcpy(r, u, bn * sizeof(Word));
  free(u);
}

/* The 62 bits of an n-limb number that start at the top bit of `leader`. */
static Signed leading_bits(const Word *a, Word n, Word leader) {
  Word shift = hs_leading_zeros(leader);
  return (Signed)((a[n - 1] << shift | (shift ? a[n - 2] >> (64 - shift) : 0)) >> 2);
}

/* r = x * a + y * b, which is not negative although one factor is not positive. */
static void combine_limbs(Word *r, const Word *a, const Word *b, Word n, Signed x, Signed y) {
  set_multiple(r, y <= 0 ? a : b, n, (Word)(y <= 0 ? x : y));
  subtract_multiple(r, y <= 0 ? b : a, n, (Word) - (y <= 0 ? y : x));
}

/* Lehmer's algorithm: takes as many of Euclid's steps as the leading bits decide. Returns whether there were any. */
static int take_lehmer_steps(Word *a, Word *b, Word n, Word *scratch) {
  Signed x = leading_bits(a, n, a[n - 1]), y = leading_bits(b, n, a[n - 1]), p = 1, q = 0, r = 0, s = 1;
  while (y + r && y + s && (x + p) / (y + r) == (x + q) / (y + s)) {
    Signed quotient = (x + p) / (y + r), next_r = p - quotient * r, next_s = q - quotient * s;
    Signed next_y = x - quotient * y;
    p = r, q = s, x = y;
    r = next_r, s = next_s, y = next_y;
  }
  if (!q) return 0;
  combine_limbs(scratch, a, b, n, p, q);
  combine_limbs(scratch + n, a, b, n, r, s);
  memcpy(a, scratch, n * sizeof(Word));
  memcpy(b, scratch + n, n * sizeof(Word));
  return 1;
}

Word hs_limbs_gcd(Word *r, Word *a, Word an, Word *b, Word bn) {
  Word *scratch = hs_calloc(2 * an, sizeof(Word));
  while (bn && an > 1) {
    if (an == bn + 1) b[bn] = 0;
    if (an > bn + 1 || hs_compare_limbs(a, an, b, bn) < 0 || !take_lehmer_steps(a, b, an, scratch)) {
      Word *remainder = a;
      hs_limbs_divide(scratch, scratch + an, a, an, b, bn);
      memcpy(remainder, scratch + an, bn * sizeof(Word));
      a = b, b = remainder, an = bn;
    }
    bn = hs_significant_limbs(b, an);
    an = hs_significant_limbs(a, an);
  }
  if (bn) a[0] = hs_word_gcd(a[0], b[0]);
  memcpy(r, a, an * sizeof(Word));
  free(scratch);
  return an;
}

/* powers[k] is ten to the power of 19 << k. */
typedef struct {
  Word *limbs, count;
} PowerOfTen;

/* Writes the digits of a just before `end`, where there are zeros already. Halving saves most of the divisions. */
static void write_digits(uint8_t *end, Word *a, Word n, const PowerOfTen *powers, int level) {
  n = hs_significant_limbs(a, n);
  if (n < DECIMAL_SPLIT_LIMBS) {
    for (; n; n = hs_significant_limbs(a, n), end -= DIGITS_PER_LIMB) {
      uint8_t *digit = end;
      for (Word chunk = hs_divide_by_limb(a, a, n, TEN_TO_THE_19); chunk; chunk /= 10) *--digit = chunk % 10;
    }
    return;
  }
  while (2 * powers[level].count > n + 1) level--;
  Word low = powers[level].count, *parts = hs_calloc(n + 1, sizeof(Word));
  hs_limbs_divide(parts + low, parts, a, n, powers[level].limbs, low);
  write_digits(end, parts, low, powers, level);
  write_digits(end - ((Word)DIGITS_PER_LIMB << level), parts + low, n - low + 1, powers, level);
  free(parts);
}

Word hs_limbs_to_decimal(uint8_t *digits, Word *a, Word n) {
  Word first = TEN_TO_THE_19;
  PowerOfTen powers[64] = {{&first, 1}};
  int level = 0;
  for (; n >= DECIMAL_SPLIT_LIMBS && 4 * powers[level].count <= n + 2; level++) {
    const PowerOfTen *root = &powers[level];
    Word *square = hs_calloc(2 * root->count, sizeof(Word));
    hs_limbs_mul(square, root->limbs, root->count, root->limbs, root->count);
    powers[level + 1] = (PowerOfTen){square, hs_significant_limbs(square, 2 * root->count)};
  }
  memset(digits, 0, 20 * n);
  write_digits(digits + 20 * n, a, n, powers, level);
  for (; level; level--) free(powers[level].limbs);
  return 20 * n;
}
#endif
