/* Reserves the stacks, and watches them.
 *
 *   | guard | native, growing down | shadow, growing up | guard | */
#include "stack.h"

#include "options.h"

/* A multiple of any page size. */
#define WATERMARK_STEP (64 * HS_KB)
/* The collector and foreign code run on the native stack too. */
#define NATIVE_HEADROOM (256 * HS_KB)

HsStack hs_stack;

/* How far the next fault lowers the watermark. It doubles, so that a long return takes few faults. */
static Word watermark_retreat;

void hs_create_stack(void) {
  Word wanted = hs_options.max_stack ? hs_options.max_stack + NATIVE_HEADROOM : hs_physical_memory() / 4;
  Word bytes = HS_ROUND_UP(HS_MIN(wanted, hs_address_space() / 12), WATERMARK_STEP);
  char *start;
  while (!(start = hs_reserve(2 * (HS_ROUND_UP(bytes, HS_REGION) + HS_REGION)))) {
    bytes = HS_ROUND_DOWN(bytes / 2, WATERMARK_STEP);
    if (bytes < NATIVE_HEADROOM) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot reserve memory for the stack");
  }
  char *middle = start + HS_REGION + HS_ROUND_UP(bytes, HS_REGION);
  hs_stack = (HsStack){(Word *)middle, (Word *)middle, (Word *)(middle + bytes), middle - bytes, bytes};
  hs_protect(hs_stack.native - HS_REGION, HS_REGION, HS_NO_ACCESS);
  hs_protect(hs_stack.end, HS_REGION, HS_NO_ACCESS);
  if (bytes > HS_REGION) {
    hs_prefer_huge_pages(hs_stack.native, bytes - HS_REGION);
    hs_prefer_huge_pages(middle + HS_REGION, bytes - HS_REGION);
  }
}

static void move_watermark(Word to) {
  Word from = (Word)hs_stack.watermark;
  if (to > from) hs_protect((void *)from, to - from, HS_READ_ONLY);
  if (to < from) hs_protect((void *)to, from - to, HS_READ_WRITE);
  hs_stack.watermark = (Word *)to;
}

static Word watermark_below(Word address, Word margin) {
  Word depth = address - (Word)hs_stack.base;
  return (Word)hs_stack.base + HS_ROUND_DOWN(depth - HS_MIN(depth, margin), WATERMARK_STEP);
}

void hs_set_watermark(Word *slot) {
  watermark_retreat = WATERMARK_STEP;
  move_watermark(watermark_below((Word)slot, WATERMARK_STEP / 2));
}

int hs_handle_stack_fault(Word address) {
  if ((Word)hs_stack.native - 1 - address < HS_REGION || address - (Word)hs_stack.end < HS_REGION)
    hs_abort(HS_EXIT_STACK_OVERFLOW, "stack overflow (+RTS -K<size> sets the limit)");
  if (address < (Word)hs_stack.base || address >= (Word)hs_stack.watermark) return 0;
  move_watermark(watermark_below(address, watermark_retreat));
  watermark_retreat *= 2;
  return 1;
}
