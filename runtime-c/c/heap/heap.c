/* Lays out the heap. */
#include "heap.h"

#include "bitmap.h"
#include "../system/options.h"
#include <string.h>

#define MAX_NURSERY (16 * HS_MB)
#define IDLE_THUNK_SIZE 8
/* A small program should not pay for a huge page in each space, so this much of each has ordinary ones. */
#define SMALL_SPACE (4 * HS_REGION)
/* Code passes the limit a little before it polls, and should not touch another huge page by that. */
#define USUAL_OVERRUN(nursery) ((nursery) / 64)

HsHeap hs_heap;
Word *hs_heap_limit;
Word hs_young_start, hs_young_bytes, hs_idle_frame;

static HsSpace take_space(char **next, Word bytes, Word ordinary) {
  Word *start = (Word *)*next;
  *next += bytes;
  if (bytes > ordinary) hs_prefer_huge_pages((char *)start + ordinary, bytes - ordinary);
  return (HsSpace){start, start, (Word *)*next};
}

void hs_reset_nursery(void) {
  static Word huge_bytes;
  hs_hp = hs_heap.nursery.start;
  if (huge_bytes < hs_heap.nursery_bytes)
    hs_prefer_huge_pages(hs_hp, huge_bytes = HS_ROUND_UP(hs_heap.nursery_bytes, HS_REGION));
  Word bytes = hs_heap.nursery_bytes - USUAL_OVERRUN(hs_heap.nursery_bytes);
  hs_heap_limit = hs_hp + (hs_options.stress ? 0 : bytes / sizeof(Word));
}

void hs_create_heap(void) {
  Word space = HS_MIN(hs_physical_memory(), hs_address_space() / 4), survivor, table;
  char *next;
  for (;; space /= 2) {
    space = HS_ROUND_DOWN(space, HS_REGION);
    if (space < 2 * HS_REGION) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot reserve memory for the heap");
    hs_heap.largest_nursery = HS_MIN(hs_options.nursery ? hs_options.nursery : MAX_NURSERY, space / 8);
    survivor = HS_ROUND_UP(2 * hs_heap.largest_nursery, HS_REGION) + HS_REGION;
    Word spaces = 2 * space + 2 * survivor + HS_REGION;
    table = spaces / HS_BLOCK_WORDS;
    if ((next = hs_reserve(spaces + table + space / HS_BLOCK_WORDS))) break;
  }
  hs_heap.nursery_bytes =
      hs_options.nursery ? hs_heap.largest_nursery : HS_MIN(HS_MIN_NURSERY, hs_heap.largest_nursery);
  hs_heap.old = take_space(&next, space, SMALL_SPACE);
  hs_young_start = (Word)next;
  hs_heap.survivors = take_space(&next, survivor, SMALL_SPACE);
  hs_heap.nursery = take_space(&next, space, survivor);
  hs_protect(next, HS_REGION, HS_NO_ACCESS);
  next += HS_REGION;
  hs_heap.spare_survivors = take_space(&next, survivor, SMALL_SPACE);
  hs_young_bytes = (Word)next - hs_young_start;
  hs_heap.marks = (Word *)next;
  hs_heap.destinations = (Word *)(next + table);
  /* The idle frame's thunk must look young. It takes the start of the last space, and is never scanned. */
  hs_idle_frame = (Word)hs_heap.spare_survivors.start + HS_TAG_UPDATE;
  hs_heap.spare_survivors.top = hs_heap.spare_survivors.start += IDLE_THUNK_SIZE;
  hs_reset_nursery();
}

int hs_is_heap_guard(Word address) { return address - (Word)hs_heap.nursery.end < HS_REGION; }

void hs_shrink_space(HsSpace *space, Word *top, Word keep) {
  Word used = hs_used_bytes(space);
  keep = HS_ROUND_UP(HS_MAX(keep, (Word)top - (Word)space->start), HS_REGION) + HS_REGION;
  if (hs_options.stress) memset(top, 0xdb, (Word)space->top - (Word)top);
  if (used > keep)
    hs_release((void *)(HS_ROUND_DOWN((Word)space->start, HS_REGION) + keep), HS_ROUND_UP(used, HS_REGION) - keep);
  space->top = top;
}
