/* Slides the marked objects of the old generation down, in place and in order. An object's new address is worked out
 * from the marks and one address for each block (Abuaiadh and others, "An efficient parallel heap compaction
 * algorithm"), so it needs no room in the object. */
#include "compact.h"

#include "large.h"
#include "mark.h"
#include "../system/options.h"
#include "../system/stack.h"
#include <string.h>

/* The start of the old generation stays where it is, as far as it has this many live words for each dead one. In a
 * heap that only grows, nothing moves. */
enum { LIVE_WORDS_PER_GAP = 16 };

static HsRange sliding;

HS_INLINE Word blocks_used(const HsSpace *space) {
  return hs_block_of((Word)space->top + HS_BLOCK_BYTES - 1) - hs_block_of((Word)space->start);
}

static void plan_slide(void) {
  Word blocks = blocks_used(&hs_heap.old), fixed = 0, live = 0;
  for (Word block = 0; block < blocks && !hs_options.stress; block++) {
    live += hs_pop_count(hs_heap.marks[block]);
    if (((block + 1) * HS_BLOCK_WORDS - live) * LIVE_WORDS_PER_GAP <= live) fixed = block + 1;
  }
  Word *to = hs_heap.old.start + fixed * HS_BLOCK_WORDS;
  sliding = hs_range_between(HS_MIN(to, hs_heap.old.top), hs_heap.old.top);
  for (Word block = fixed; block < blocks; to += hs_pop_count(hs_heap.marks[block++]))
    hs_heap.destinations[block] = (Word)to;
}

/* It keeps its tag, and may be the address of a slot. */
HS_INLINE Word slid(Word x) {
  Word block = hs_block_of(x), before = hs_heap.marks[block] & (((Word)1 << hs_place_in_block(x)) - 1);
  return hs_heap.destinations[block] + hs_pop_count(before) * sizeof(Word) + HS_TAG(x);
}

Word hs_compacted(Word x) { return hs_in_range(sliding, x) ? slid(x) : x; }

HS_INLINE void adjust_slots(HsRange moving, HsSlots slots) {
  for (Word *slot = slots.start; slot < slots.end; slot++)
    if (hs_in_range(moving, *slot) && !HS_IS_SMALL(*slot)) *slot = slid(*slot);
}

static void adjust_marked_objects(const HsSpace *space) {
  HsRange moving = sliding;
  for (Word *object = space->start, *top = space->top; object < top;) {
    Word place = hs_place_in_block((Word)object), marks = hs_heap.marks[hs_block_of((Word)object)] >> place;
    if (marks) {
      if (!(marks & 1)) object += hs_trailing_zeros(marks);
      HsSlots slots = hs_traced_slots(object);
      object += hs_object_size(object);
      adjust_slots(moving, slots);
    } else {
      object += HS_BLOCK_WORDS - place;
    }
  }
}

static void adjust_pointers(const HsVector *outsiders) {
  Word *remembered = hs_heap.remembered.items;
  for (Word i = 0; i < hs_heap.remembered.count; i++) remembered[i] = hs_compacted(remembered[i]);
  for (Word i = 0; i < outsiders->count; i++) adjust_slots(sliding, hs_slots_or_value((Word *)outsiders->items[i]));
  for (Word i = 0; i < hs_stacks.count; i++) {
    const HsStack *stack = (HsStack *)hs_stacks.items[i];
    adjust_slots(sliding, (HsSlots){stack->base, stack->top});
  }
  adjust_marked_objects(&hs_heap.nursery);
  adjust_marked_objects(&hs_heap.survivors);
  adjust_marked_objects(&hs_heap.old);
}

/* Returns the new end of the old generation. */
static Word *slide_marked_words(void) {
  Word *to = (Word *)sliding.start;
  for (Word *from = to; from < hs_heap.old.top; from += HS_BLOCK_WORDS) {
    Word marks = hs_heap.marks[hs_block_of((Word)from)];
    if (marks == UINT64_MAX) to = (Word *)memmove(to, from, HS_BLOCK_BYTES) + HS_BLOCK_WORDS;
    else
      for (; marks; marks &= marks - 1) *to++ = from[hs_trailing_zeros(marks)];
  }
  return to;
}

static void clear_marks(const HsSpace *space) {
  memset(hs_heap.marks + hs_block_of((Word)space->start), 0, blocks_used(space) * sizeof(Word));
}

Word hs_compact_old_generation(void) {
  static HsVector outsiders;
  outsiders.count = 0;
  Word live = hs_mark_live_objects(&outsiders);
  plan_slide();
  if (hs_after_tracing) hs_after_tracing(hs_unmarked());
  hs_sweep_large();
  if (sliding.bytes) adjust_pointers(&outsiders);
  Word *top = slide_marked_words();
  clear_marks(&hs_heap.nursery);
  clear_marks(&hs_heap.survivors);
  clear_marks(&hs_heap.old);
  hs_shrink_space(&hs_heap.old, top, 2 * live);
  return live;
}
