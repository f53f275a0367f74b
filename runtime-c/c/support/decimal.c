/* The shortest decimal digits that identify a binary floating-point number: the free-format algorithm of Burger and
 * Dybvig. As in GHC, a decimal that lies exactly between two numbers identifies neither. */

#include <math.h>
#include <stdint.h>

/* Enough for 2^1076 times a hundred. */
enum { DECIMAL_LIMBS = 36 };

/* A natural number, lowest limb first, with no zero limb on top. */
typedef struct {
  int size;
  uint32_t limbs[DECIMAL_LIMBS];
} DecimalNatural;

static void decimal_push(DecimalNatural *n, uint64_t high) {
  for (; high != 0; high >>= 32) n->limbs[n->size++] = (uint32_t)high;
}

static void decimal_multiply(DecimalNatural *n, uint32_t factor) {
  uint64_t carry = 0;
  for (int i = 0; i < n->size; i++) {
    carry += (uint64_t)n->limbs[i] * factor;
    n->limbs[i] = (uint32_t)carry;
    carry >>= 32;
  }
  decimal_push(n, carry);
}

/* Sets n to value * 2^twos * 10^tens, where a negative power counts as zero. */
static void decimal_set(DecimalNatural *n, uint64_t value, int twos, int tens) {
  n->size = 0;
  for (; twos >= 32; twos -= 32) n->limbs[n->size++] = 0;
  decimal_push(n, value);
  if (twos > 0) decimal_multiply(n, (uint32_t)1 << twos);
  for (; tens >= 9; tens -= 9) decimal_multiply(n, 1000000000);
  for (; tens > 0; tens--) decimal_multiply(n, 10);
}

static int decimal_less(const DecimalNatural *a, const DecimalNatural *b) {
  if (a->size != b->size) return a->size < b->size;
  int i = a->size - 1;
  while (i >= 0 && a->limbs[i] == b->limbs[i]) i--;
  return i >= 0 && a->limbs[i] < b->limbs[i];
}

static uint64_t decimal_limb(const DecimalNatural *n, int i) { return i < n->size ? n->limbs[i] : 0; }

/* The sign of a + factor * b - limit. */
static int decimal_compare_sum(const DecimalNatural *a, uint32_t factor, const DecimalNatural *b,
                               const DecimalNatural *limit) {
  uint64_t carry = 0;
  int sign = 0;
  for (int i = 0; i < a->size || i < b->size || i < limit->size || carry != 0; i++) {
    carry += decimal_limb(a, i) + factor * decimal_limb(b, i);
    uint64_t limb = (uint32_t)carry;
    if (limb != decimal_limb(limit, i)) sign = limb > decimal_limb(limit, i) ? 1 : -1;
    carry >>= 32;
  }
  return sign;
}

/* Leaves the remainder in n. The quotient is below ten. */
static int decimal_divide(DecimalNatural *n, const DecimalNatural *divisor) {
  int quotient = 0;
  for (; !decimal_less(n, divisor); quotient++) {
    uint64_t borrow = 0;
    for (int i = 0; i < n->size; i++) {
      uint64_t difference = n->limbs[i] - decimal_limb(divisor, i) - borrow;
      n->limbs[i] = (uint32_t)difference;
      borrow = difference >> 63;
    }
    while (n->size > 0 && n->limbs[n->size - 1] == 0) n->size--;
  }
  return quotient;
}

static uint64_t decimal_word(const DecimalNatural *n) { return decimal_limb(n, 1) << 32 | decimal_limb(n, 0); }

/* The last loop of hs_shortest_decimal, for when thirty times `one` fits a word, as it does for everyday numbers. */
static void decimal_digits_by_words(char *digits, uint64_t value, uint64_t one, uint64_t margin, uint32_t widening) {
  for (;;) {
    uint64_t digit = value * 10 / one;
    value = value * 10 % one;
    margin *= 10;
    int low_enough = value < margin;
    int high_enough = value + widening * margin > one;
    if (high_enough && (!low_enough || 2 * value >= one)) digit++;
    *digits++ = (char)('0' + digit);
    if (low_enough || high_enough) return;
  }
}

/* Writes the at most 17 digits of the positive double significand * 2^power, and returns how many stand before the
 * point. At a power of two, nearer_below says that the gap below is half the gap above. */
int64_t hs_shortest_decimal(void *buffer, int64_t significand, int64_t power, int64_t nearer_below) {
  char *digits = buffer;
  uint32_t widening = nearer_below ? 2 : 1;
  int twos = (int)power;
  /* At most one too small. */
  int point = (int)ceil(log10((double)significand) + twos * 0.30102999566398120 - 1e-9);

  /* The number is value / one, and half the gap below it is margin / one. */
  DecimalNatural value, one, margin;
  decimal_set(&value, (uint64_t)significand * 2 * widening, twos, -point);
  decimal_set(&margin, 1, twos, -point);
  decimal_set(&one, 2 * widening, -twos, point);
  if (decimal_compare_sum(&value, widening, &margin, &one) > 0) {
    decimal_multiply(&one, 10);
    point++;
  }
  if (one.size <= 2 && decimal_word(&one) <= UINT64_MAX / 30) {
    decimal_digits_by_words(digits, decimal_word(&value), decimal_word(&one), decimal_word(&margin), widening);
    return point;
  }

  for (;;) {
    decimal_multiply(&value, 10);
    decimal_multiply(&margin, 10);
    int digit = decimal_divide(&value, &one);
    int low_enough = decimal_less(&value, &margin);
    int high_enough = decimal_compare_sum(&value, widening, &margin, &one) > 0;
    if (high_enough && (!low_enough || decimal_compare_sum(&value, 1, &value, &one) >= 0)) digit++;
    *digits++ = (char)('0' + digit);
    if (low_enough || high_enough) return point;
  }
}
