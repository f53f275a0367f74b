/* Reserves stacks, and watches them. A thread's two grow towards each other, so that one guard serves both.
 *
 *   | shadow, growing up | reserve | guard | reserve | native, growing down | */
#include "stack.h"

#include "options.h"

/* A multiple of any page size. */
#define WATERMARK_STEP (64 * HS_KB)
/* The collector and foreign code run on the native stack too. */
#define NATIVE_HEADROOM (256 * HS_KB)
#define RESERVE (512 * HS_KB)
#define GAP (3 * RESERVE)
#define FORKED_STACK (256 * HS_MB)
/* Stacks start at this many different pages of a region, lest they all contend for one set of the address cache. */
enum { COLOURS = 251 };

HsStack *hs_stack;
HsVector hs_stacks, hs_active_stacks;

/* How far the next fault lowers the watermark. It doubles, so that a long return takes few faults. */
static Word watermark_retreat;

static void close_gap(HsStack *stack) {
  hs_protect(stack->native - GAP, GAP, HS_NO_ACCESS);
  stack->reserve = HS_RESERVE_INTACT;
}

static HsStack *create_stack(Word wanted) {
  Word bytes = HS_ROUND_UP(wanted + NATIVE_HEADROOM, WATERMARK_STEP);
  Word offset = hs_stacks.count % COLOURS * hs_page_bytes();
  char *start;
  while (!(start = hs_reserve(offset + 2 * bytes + GAP))) {
    bytes = HS_ROUND_DOWN(bytes / 2, WATERMARK_STEP);
    if (bytes < NATIVE_HEADROOM) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot reserve memory for a stack");
  }
  HsStack *stack = hs_calloc(1, sizeof *stack);
  start += offset;
  stack->base = stack->watermark = stack->top = (Word *)start;
  stack->native = start + bytes + GAP;
  stack->bytes = bytes;
  close_gap(stack);
  hs_push(&hs_stacks, (Word)stack);
  hs_activate_stack(stack);
  return stack;
}

void hs_create_main_stack(void) {
  Word wanted = hs_options.max_stack ? hs_options.max_stack : hs_physical_memory() / 4;
  hs_stack = create_stack(HS_MIN(wanted, hs_address_space() / 12));
  if (hs_stack->bytes > HS_REGION) {
    hs_prefer_huge_pages(hs_stack->native, hs_stack->bytes - HS_REGION);
    hs_prefer_huge_pages((char *)hs_stack->base + HS_REGION, hs_stack->bytes - HS_REGION);
  }
}

HsStack *hs_create_forked_stack(void) {
  Word wanted = hs_options.max_stack ? hs_options.max_stack : FORKED_STACK;
  HsStack *stack = create_stack(HS_MIN(wanted, hs_address_space() / 1024));
  /* Frames that lay at the same place in each page would contend for the same lines of the cache. */
  stack->bytes -= hs_stacks.count % 11 * 192;
  return stack;
}

int hs_is_stack_guard(Word address) { return (Word)hs_stack->native - 1 - address < GAP; }

Word *hs_stack_end(const HsStack *stack) { return (Word *)(stack->native - GAP + RESERVE); }

int hs_enter_reserve(void) {
  if (hs_stack->reserve != HS_RESERVE_INTACT) return 0;
  hs_protect(hs_stack->native - GAP, RESERVE, HS_READ_WRITE);
  hs_protect(hs_stack->native - RESERVE, RESERVE, HS_READ_WRITE);
  hs_stack->reserve = HS_RESERVE_ENTERED;
  return 1;
}

void hs_set_reserve(HsReserve state) {
  if (state != HS_RESERVE_INTACT) hs_enter_reserve();
  else if (hs_stack->reserve != state) close_gap(hs_stack);
  hs_stack->reserve = state;
}

int hs_trim_stack(void) {
  Word native_top = (Word)&native_top - NATIVE_HEADROOM / 2;
  Word unused = HS_ROUND_UP((Word)hs_sp, WATERMARK_STEP) + WATERMARK_STEP;
  if (native_top < (Word)hs_stack->native || unused > (Word)hs_stack->native - GAP) return 0;
  hs_release((void *)unused, HS_ROUND_DOWN(native_top, WATERMARK_STEP) - unused);
  return 1;
}

void hs_renew_reserve(void) {
  if (hs_trim_stack()) close_gap(hs_stack);
}

/* It is kept as a stack of one slot. */
void hs_set_root(Word *variable, Word value) {
  HsStack *holder = 0;
  for (Word i = 0; i < hs_stacks.count; i++)
    if (((HsStack *)hs_stacks.items[i])->base == variable) holder = (HsStack *)hs_stacks.items[i];
  if (!holder) hs_push(&hs_stacks, (Word)(holder = hs_calloc(1, sizeof *holder)));
  holder->base = holder->watermark = variable;
  holder->top = variable + 1;
  hs_activate_stack(holder);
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
  if (stack->native) move_watermark(stack, (Word)slot, WATERMARK_STEP / 2);
}

int hs_lower_watermark(Word address) {
  if (address < (Word)hs_stack->base || address >= (Word)hs_stack->watermark) return 0;
  move_watermark(hs_stack, address, watermark_retreat);
  watermark_retreat = HS_MIN(2 * watermark_retreat, hs_stack->bytes);
  return 1;
}
