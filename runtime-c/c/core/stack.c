/* Reserves stacks, and watches them.
 *
 *   | guard | native, growing down | shadow, growing up | guard | */
#include "stack.h"

#include "options.h"

/* A multiple of any page size. */
#define WATERMARK_STEP (64 * HS_KB)
/* The collector and foreign code run on the native stack too. */
#define NATIVE_HEADROOM (256 * HS_KB)
#define FORKED_STACK (256 * HS_MB)
/* Systems limit the number of mappings. Threads past this many get small stacks, which share one and are unguarded. */
enum { MOST_GUARDED_STACKS = 12000 };

HsStack *hs_stack;
HsVector hs_stacks;
static HsVector retired_stacks;

/* How far the next fault lowers the watermark. It doubles, so that a long return takes few faults. */
static Word watermark_retreat;

static HsStack *create_stack(Word wanted, int is_guarded) {
  Word bytes = HS_ROUND_UP(wanted + NATIVE_HEADROOM, WATERMARK_STEP);
  char *start;
  while (!(start = hs_reserve(2 * (HS_ROUND_UP(bytes, HS_REGION) + HS_REGION)))) {
    bytes = HS_ROUND_DOWN(bytes / 2, WATERMARK_STEP);
    if (bytes < NATIVE_HEADROOM) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot reserve memory for a stack");
  }
  char *middle = start + HS_REGION + HS_ROUND_UP(bytes, HS_REGION);
  HsStack *stack = hs_calloc(1, sizeof *stack);
  stack->base = stack->watermark = stack->top = (Word *)middle;
  stack->native = middle - bytes;
  stack->bytes = bytes;
  if (is_guarded) {
    hs_protect(stack->native - HS_REGION, HS_REGION, HS_NO_ACCESS);
    hs_protect(middle + bytes, HS_REGION, HS_NO_ACCESS);
  }
  hs_push(&hs_stacks, (Word)stack);
  return stack;
}

void hs_create_main_stack(void) {
  Word wanted = hs_options.max_stack ? hs_options.max_stack : hs_physical_memory() / 4;
  hs_stack = create_stack(HS_MIN(wanted, hs_address_space() / 12), 1);
  if (hs_stack->bytes > HS_REGION) {
    hs_prefer_huge_pages(hs_stack->native, hs_stack->bytes - HS_REGION);
    hs_prefer_huge_pages((char *)hs_stack->base + HS_REGION, hs_stack->bytes - HS_REGION);
  }
}

HsStack *hs_take_stack(void) {
  if (retired_stacks.count) {
    HsStack *stack = (HsStack *)retired_stacks.items[--retired_stacks.count];
    stack->is_clean = 0;
    return stack;
  }
  if (hs_stacks.count >= MOST_GUARDED_STACKS) return create_stack(FORKED_STACK / 8, 0);
  Word wanted = hs_options.max_stack ? hs_options.max_stack : FORKED_STACK;
  return create_stack(HS_MIN(wanted, hs_address_space() / 1024), 1);
}

void hs_retire_stack(HsStack *stack) {
  hs_set_watermark(stack, stack->top = stack->base);
  stack->suspension = 0;
  hs_push(&retired_stacks, (Word)stack);
}

/* It is kept as a stack of one slot. */
void hs_set_root(Word *variable, Word value) {
  HsStack *holder = 0;
  for (Word i = 0; i < hs_stacks.count; i++)
    if (((HsStack *)hs_stacks.items[i])->base == variable) holder = (HsStack *)hs_stacks.items[i];
  if (!holder) hs_push(&hs_stacks, (Word)(holder = hs_calloc(1, sizeof *holder)));
  *holder = (HsStack){.base = variable, .watermark = variable, .top = variable + 1};
  *variable = value;
}

/* Moves it to at least `margin` bytes below the address. */
static void move_watermark(HsStack *stack, Word address, Word margin) {
  Word depth = address - (Word)stack->base, from = (Word)stack->watermark;
  Word to = (Word)stack->base + HS_ROUND_DOWN(depth - HS_MIN(depth, margin), WATERMARK_STEP);
  if (to > from) hs_protect((void *)from, to - from, HS_READ_ONLY);
  if (to < from) hs_protect((void *)to, from - to, HS_READ_WRITE);
  stack->watermark = (Word *)to;
}

void hs_set_watermark(HsStack *stack, Word *slot) {
  watermark_retreat = WATERMARK_STEP;
  move_watermark(stack, (Word)slot, WATERMARK_STEP / 2);
}

int hs_handle_stack_fault(Word address) {
  Word base = (Word)hs_stack->base;
  if ((Word)hs_stack->native - 1 - address < HS_REGION || address - (base + hs_stack->bytes) < HS_REGION)
    hs_abort(HS_EXIT_STACK_OVERFLOW, "stack overflow (+RTS -K<size> sets the limit)");
  if (address < base || address >= (Word)hs_stack->watermark) return 0;
  move_watermark(hs_stack, address, watermark_retreat);
  watermark_retreat = HS_MIN(2 * watermark_retreat, hs_stack->bytes);
  return 1;
}
