/* Copies the young generation, by Cheney's algorithm.
 *
 * An object is aged once, since promoting the tail of a stream would drag the rest of the stream after it. What an old
 * object points to is promoted at once. */
#include "copy.h"

#include "barrier.h"
#include "selector.h"
#include "../system/stack.h"
#include <string.h>

enum { CARDS_AHEAD = 16 };

void (*hs_after_tracing)(HsCondemned condemned);

/* A local, and every function on it is inlined, so that the C compiler can keep it in registers. */
typedef struct {
  HsRange condemned;
  HsRange aging; /* objects here stay young */
  Word *old_top, *survivor_top;
} Copier;

HS_INLINE Word *copy_object(Copier *copier, const Word *from, Word header, int promote) {
  Word size = HS_LIKELY(HS_SIZE(header)) ? HS_SIZE(header) : hs_object_size(from), *to;
  if (!promote && hs_in_range(copier->aging, (Word)from)) {
    to = copier->survivor_top;
    copier->survivor_top += size;
  } else {
    to = copier->old_top;
    copier->old_top += size;
  }
  /* Copying too much is cheaper than mispredicting the end of a loop. Every space has room for it. */
  memcpy(to, from, 4 * sizeof(Word));
  for (Word i = 4; i < size; i += 4) memcpy(to + i, from + i, 4 * sizeof(Word));
  /* What its first fields point to will have arrived by the time that they are scanned. */
  HS_PREFETCH(from[1]), HS_PREFETCH(from[2]), HS_PREFETCH(from[3]);
  return to;
}

HS_INLINE Word evacuate(Copier *copier, Word x, int promote) {
  for (;;) {
    Word tag = HS_TAG(x);
    if (!hs_in_range(copier->condemned, x) || HS_UNLIKELY(tag == HS_TAG_IMMEDIATE)) return x;
    Word *from = (Word *)(x - tag), header = *from;
    if (HS_TAG(header)) {
      if (tag) return header;
      x = hs_forwarded(header);
      continue;
    }
    if (HS_UNLIKELY(header & HS_REDUCIBLE) && !tag) {
      Word selected = hs_resolve_selector((HsCondemned){copier->condemned, 0}, x);
      if (selected != x) {
        x = selected;
        continue;
      }
      /* A selector stays young if it can, since only a major collection reduces an old one. */
      promote = 0;
      header = *from;
    }
    x = (Word)copy_object(copier, from, header, promote) + tag;
    *from = hs_forwarding(x);
    return x;
  }
}

HS_INLINE void scan_old_slots(Copier *copier, HsSlots slots) {
  for (Word *slot = slots.start; slot < slots.end; slot++) {
    Word x = *slot = evacuate(copier, *slot, 1);
    if (HS_UNLIKELY(hs_points_to_young(x))) hs_remember(slot);
  }
}

/* The shadow stack is a flat array of words, with no frame headers and no layout tables. */
HS_INLINE void scan_stack(Copier *copier, HsStack *stack) {
  Word *top = stack->top, *lowest_young = top;
  for (Word *slot = stack->watermark; slot < top; slot++) {
    if (*slot == hs_idle_frame) continue;
    Word frame = hs_frame_tag(*slot), x = evacuate(copier, *slot - frame, 0);
    *slot = x + frame;
    if (slot < lowest_young && hs_points_to_young(x)) lowest_young = slot;
  }
  hs_set_watermark(stack, lowest_young);
  stack->is_active = lowest_young < top || stack == hs_stack;
}

HS_INLINE void scan_stacks(Copier *copier) {
  Word count = hs_active_stacks.count;
  hs_active_stacks.count = 0;
  for (Word i = 0; i < count; i++) {
    HsStack *stack = (HsStack *)hs_active_stacks.items[i];
    scan_stack(copier, stack);
    if (stack->is_active) hs_push(&hs_active_stacks, (Word)stack);
  }
}

HS_INLINE void prefetch_card(Word object, Word card) {
  Word first = object + (2 + card * HS_CARD_ELEMENTS) * sizeof(Word);
  HS_PREFETCH(first), HS_PREFETCH(first + (HS_CARD_ELEMENTS - 1) * sizeof(Word));
}

/* Slots that still point to young objects are remembered afresh, behind the ones being read. */
HS_INLINE void scan_remembered(Copier *copier) {
  Word count = hs_heap.remembered.count;
  hs_heap.remembered.count = 0;
  for (Word i = 0; i < count; i++) {
    Word *slot = (Word *)hs_heap.remembered.items[i];
    scan_old_slots(copier, (HsSlots){slot, slot + 1});
  }
  const Word *dirty = hs_heap.dirty.items;
  for (Word i = 0, ahead = 2 * CARDS_AHEAD; i < hs_heap.dirty.count; i += 2, ahead += 2) {
    if (ahead < hs_heap.dirty.count) prefetch_card(dirty[ahead], dirty[ahead + 1]);
    scan_old_slots(copier, hs_clean_card((Word *)dirty[i], dirty[i + 1]));
  }
  hs_heap.dirty.count = 0;
}

HS_INLINE void scan_copies(Copier *copier) {
  Word *old = hs_heap.old.top, *survivor = hs_heap.survivors.top;
  do {
    while (survivor < copier->survivor_top) {
      HsSlots slots = hs_traced_slots(survivor);
      survivor += hs_object_size(survivor);
      for (Word *slot = slots.start; slot < slots.end; slot++) *slot = evacuate(copier, *slot, 0);
    }
    while (old < copier->old_top) {
      HsSlots slots = hs_traced_slots(old);
      old += hs_object_size(old);
      scan_old_slots(copier, slots);
    }
  } while (survivor < copier->survivor_top);
}

void hs_copy_young_generation(int aging) {
  const HsSpace nursery = hs_heap.nursery, survivors = hs_heap.survivors;
  hs_heap.survivors = hs_heap.spare_survivors;
  hs_heap.spare_survivors = survivors;
  /* The survivor spaces flank the nursery, so that one range covers it and either of them. */
  Copier copier = {hs_range_between(HS_MIN(survivors.start, nursery.start), HS_MAX(survivors.top, nursery.top)),
                   hs_range_between(nursery.start, aging ? nursery.top : nursery.start), hs_heap.old.top,
                   hs_heap.survivors.top};
  scan_remembered(&copier);
  scan_stacks(&copier);
  scan_copies(&copier);
  if (hs_after_tracing) hs_after_tracing((HsCondemned){copier.condemned, 0});
  hs_heap.old.top = copier.old_top;
  hs_heap.survivors.top = copier.survivor_top;
}
