/* Magnitudes, by GMP. */
#include "limbs.h"

#ifdef HSC_GMP
#include <gmp.h>

#if GMP_NUMB_BITS != 64
#error "hsc needs a GMP with 64-bit limbs"
#endif

#ifdef HS_LIBRARY
/* How GMP allocates is for the C program to say. */
static void expect_gmp_to_allocate(Word limbs) { (void)limbs; }
#else
#include <stdlib.h>

/* For fewer limbs, GMP works on the stack. */
enum { LEAST_ALLOCATING_LIMBS = 64 };

static void *gmp_resize(void *memory, size_t old_bytes, size_t bytes) {
  (void)old_bytes;
  if (!(memory = realloc(memory, bytes))) hs_heap_overflow();
  return memory;
}

static void *gmp_allocate(size_t bytes) { return gmp_resize(0, 0, bytes); }

/* Left to itself, GMP aborts when memory runs out. */
static void expect_gmp_to_allocate(Word limbs) {
  if (HS_UNLIKELY(limbs >= LEAST_ALLOCATING_LIMBS)) mp_set_memory_functions(gmp_allocate, gmp_resize, 0);
}
#endif

Word hs_limbs_add(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  return mpn_add((mp_ptr)r, (mp_srcptr)a, (mp_size_t)an, (mp_srcptr)b, (mp_size_t)bn);
}

Word hs_limbs_sub(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  return mpn_sub((mp_ptr)r, (mp_srcptr)a, (mp_size_t)an, (mp_srcptr)b, (mp_size_t)bn);
}

Word hs_limbs_shl(Word *r, const Word *a, Word n, unsigned count) {
  return mpn_lshift((mp_ptr)r, (mp_srcptr)a, (mp_size_t)n, count);
}

Word hs_limbs_shr(Word *r, const Word *a, Word n, unsigned count) {
  return mpn_rshift((mp_ptr)r, (mp_srcptr)a, (mp_size_t)n, count);
}

void hs_limbs_mul(Word *r, const Word *a, Word an, const Word *b, Word bn) {
  expect_gmp_to_allocate(an);
  if (bn == 1) r[an] = mpn_mul_1((mp_ptr)r, (mp_srcptr)a, (mp_size_t)an, b[0]);
  else if (a == b && an == bn) mpn_sqr((mp_ptr)r, (mp_srcptr)a, (mp_size_t)an);
  else mpn_mul((mp_ptr)r, (mp_srcptr)a, (mp_size_t)an, (mp_srcptr)b, (mp_size_t)bn);
}

void hs_limbs_divide(Word *q, Word *r, const Word *a, Word an, const Word *b, Word bn) {
  expect_gmp_to_allocate(an);
  /* GMP would first find the divisor's reciprocal, which a short dividend does not repay. */
  if (bn == 1 && an <= 4) r[0] = hs_divide_by_limb(q, a, an, b[0]);
  else mpn_tdiv_qr((mp_ptr)q, (mp_ptr)r, 0, (mp_srcptr)a, (mp_size_t)an, (mp_srcptr)b, (mp_size_t)bn);
}

/* mpn_gcd wants the common factors of two removed, which mpz_gcd does. */
Word hs_limbs_gcd(Word *r, Word *a, Word an, Word *b, Word bn) {
  static mpz_t divisor;
  static int is_ready;
  mpz_t x, y;
  expect_gmp_to_allocate(an);
  if (!is_ready) mpz_init(divisor);
  is_ready = 1;
  mpz_gcd(divisor, mpz_roinit_n(x, (mp_srcptr)a, (mp_size_t)an), mpz_roinit_n(y, (mp_srcptr)b, (mp_size_t)bn));
  mpn_copyi((mp_ptr)r, mpz_limbs_read(divisor), (mp_size_t)mpz_size(divisor));
  return mpz_size(divisor);
}

Word hs_limbs_to_decimal(uint8_t *digits, Word *a, Word n) {
  expect_gmp_to_allocate(n);
  return mpn_get_str(digits, 10, (mp_ptr)a, (mp_size_t)n);
}
#endif
