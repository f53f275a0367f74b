/* Reads pairs of numbers, and prints the result of every Integer primitive on each. */
#include <stdio.h>

Word hs_constants[1][2], hs_extra[4];
const HsCode hs_code[] = {HS_RUNTIME_CODE};

static Word read_number(void) {
  Word n = HS_SMALL(0);
  int c, is_negative = 0;
  while ((c = getchar()) == '-' || (c >= '0' && c <= '9')) {
    if (c == '-') is_negative = 1;
    else n = hs_integer_add(hs_integer_mul(n, HS_SMALL(10)), HS_SMALL(c - '0'));
  }
  return c == EOF ? 0 : is_negative ? hs_integer_sub(HS_SMALL(0), n) : n;
}

/* A number that could be an immediate must be one, so that shows too. */
static void show(Word n) {
  Word text = hs_integer_to_decimal(n);
  printf("%.*s%s ", (int)hs_bytes_length(text), (char *)HS_BYTES_AT(text, 0), HS_IS_SMALL(n) ? "" : "L");
}

static void show_int(Word n) { show(hs_int_to_integer(n)); }

static void run(void) {
  Word *start = hs_hp;
  for (Word a; (a = read_number()); hs_hp = start) {
    Word b = read_number(), count = hs_integer_to_int(b) & 255;
    Word (*const divisions[])(Word, Word) = {hs_big_quot, hs_big_rem, hs_big_div, hs_big_mod};
    show(hs_integer_add(a, b)), show(hs_integer_sub(a, b)), show(hs_integer_mul(a, b)), show(hs_integer_gcd(a, b));
    show(hs_integer_and(a, b)), show(hs_integer_or(a, b)), show(hs_integer_xor(a, b));
    show(hs_integer_shl(a, count)), show(hs_integer_shr(a, count));
    show_int(hs_integer_lt(a, b)), show_int(hs_integer_le(a, b)), show_int(hs_integer_eq(a, b));
    show_int(hs_integer_bit_length(a)), show_int(hs_integer_to_int(a));
    double rounded = hs_integer_to_double(a);
    show(hs_double_abs(rounded) < 1e308 ? hs_double_to_integer(rounded) : HS_SMALL(0));
    if (b != HS_SMALL(0)) {
      show(hs_integer_quot(a, b)), show(hs_integer_rem(a, b)), show(hs_integer_div(a, b)), show(hs_integer_mod(a, b));
      for (int i = 0; i < 4; i++) show(divisions[i](a, b));
    }
    printf("\n");
  }
}

const HsProgram hs_program = {.main = run};
