/* The copying collector: Cheney's algorithm, over two generations.
 *
 * An object is aged once, in major collections too, since promoting the tail of a stream would drag the rest of the
 * stream after it. What an old object points to is promoted at once. */
#include "copy.h"

#include "cache.h"
#include "large.h"
#include "mark.h"
#include "selector.h"
#include "stack.h"
#include <string.h>

void (*hs_after_tracing)(HsCondemned condemned, int major);

/* A local, and every function on it is inlined, so that the C compiler can keep it in registers. */
typedef struct {
  HsCondemned condemned;
  HsRange aging; /* objects here stay young */
  Word *old_top, *survivor_top;
} Copier;

HS_INLINE int points_to_young(Word x) { return HS_IS_YOUNG(x) && !HS_IS_SMALL(x); }

HS_INLINE int lies_outside_spaces(Word x) {
  Word start = (Word)HS_MIN(hs_heap.old.start, hs_heap.spare_old.start);
  return x - start >= hs_young_start + hs_young_bytes - start;
}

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
  return to;
}

HS_INLINE Word evacuate(Copier *copier, Word x, int major, int promote) {
  for (;;) {
    if (!hs_in_range(copier->condemned.young, x) && !(major && hs_in_range(copier->condemned.old, x))) {
      if (major && !HS_IS_SMALL(x) && lies_outside_spaces(x)) hs_mark_outside(HS_OBJECT(x));
      return x;
    }
    Word tag = HS_TAG(x);
    if (HS_UNLIKELY(tag == HS_TAG_IMMEDIATE)) return x;
    Word *from = (Word *)(x - tag), header = *from;
    if (HS_TAG(header)) {
      if (tag) return header;
      x = hs_forwarded(header);
      continue;
    }
    if (HS_UNLIKELY(header & (major ? HS_REDUCIBLE | HS_REACHES : HS_REDUCIBLE))) {
      if (tag && header & HS_REDUCIBLE) {
        Word *cache = copy_object(copier, from, header, major || promote);
        if (major) hs_defer_cache(cache);
        return *from = (Word)cache + tag;
      }
      Word selected = header & HS_REDUCIBLE ? hs_resolve_selector(copier->condemned, x) : x;
      if (selected != x) {
        x = selected;
        continue;
      }
      if (major && header & HS_REACHES) hs_mark_code(header);
    }
    /* A selector stays young if it can, since only a major collection reduces an old one. */
    x = (Word)copy_object(copier, from, header, promote && !(header & HS_REDUCIBLE)) + tag;
    *from = hs_forwarding(x);
    return x;
  }
}

HS_INLINE void scan_old_slots(Copier *copier, HsSlots slots, int major) {
  for (Word *slot = slots.start; slot < slots.end; slot++) {
    Word x = *slot = evacuate(copier, *slot, major, 1);
    if (HS_UNLIKELY(points_to_young(x))) hs_remember(slot);
  }
}

/* The shadow stack is a flat array of words, with no frame headers and no layout tables. */
HS_INLINE void scan_stack(Copier *copier, HsStack *stack, int major) {
  Word *top = stack->top, *lowest_young = top;
  if (major) hs_set_watermark(stack, stack->base);
  for (Word *slot = stack->watermark; slot < top; slot++) {
    if (*slot == hs_idle_frame) continue;
    Word frame = HS_TAG(*slot) == HS_TAG_UPDATE ? HS_TAG_UPDATE : 0;
    Word x = evacuate(copier, *slot - frame, major, 0);
    *slot = x + frame;
    if (slot < lowest_young && points_to_young(x)) lowest_young = slot;
  }
  hs_set_watermark(stack, lowest_young);
  stack->is_clean = lowest_young == top && stack != hs_stack;
}

HS_INLINE void scan_roots(Copier *copier, int major) {
  hs_stack->top = hs_sp;
  for (Word i = 0; i < hs_stacks.count; i++) {
    HsStack *stack = (HsStack *)hs_stacks.items[i];
    if (major || !stack->is_clean) scan_stack(copier, stack, major);
  }
}

/* Cleans a dirty cell or card, and returns its slots. */
static HsSlots clean_card(Word *object, Word card) {
  if (HS_SIZE(*object)) {
    *object = HS_CLEAN_CELL_HEADER;
    return hs_traced_slots(object);
  }
  hs_cards(object)[card] = 0;
  Word first = card * HS_CARD_ELEMENTS;
  return (HsSlots){object + 2 + first, object + 2 + HS_MIN(first + HS_CARD_ELEMENTS, object[1])};
}

/* Slots that still point to young objects are remembered afresh, behind the ones being read. */
HS_INLINE void scan_remembered(Copier *copier, int major) {
  Word count = hs_heap.remembered.count;
  hs_heap.remembered.count = 0;
  for (Word i = 0; i < count && !major; i++) {
    Word *slot = (Word *)hs_heap.remembered.items[i];
    scan_old_slots(copier, (HsSlots){slot, slot + 1}, 0);
  }
  for (Word i = 0; i < hs_heap.dirty.count; i += 2) {
    HsSlots slots = clean_card((Word *)hs_heap.dirty.items[i], hs_heap.dirty.items[i + 1]);
    if (!major) scan_old_slots(copier, slots, 0);
  }
  hs_heap.dirty.count = 0;
}

/* An evaluated constant holds its value in place of its header. */
static HsSlots marked_slots(Word *object) {
  return HS_TAG(*object) ? (HsSlots){object, object + 1} : hs_traced_slots(object);
}

HS_INLINE void scan_copies(Copier *copier, int major) {
  Word *old = hs_heap.old.top, *survivor = hs_heap.survivors.top;
  for (;;) {
    for (; survivor < copier->survivor_top; survivor += hs_object_size(survivor)) {
      HsSlots slots = hs_traced_slots(survivor);
      for (Word *slot = slots.start; slot < slots.end; slot++) *slot = evacuate(copier, *slot, major, 0);
    }
    for (; old < copier->old_top; old += hs_object_size(old)) scan_old_slots(copier, hs_traced_slots(old), major);
    if (survivor < copier->survivor_top) continue;
    Word copied = (Word)(old - hs_heap.old.top + (survivor - hs_heap.survivors.top)) * sizeof(Word);
    Word *marked = major ? hs_next_marked(copier->condemned, copied) : 0;
    if (!marked) return;
    scan_old_slots(copier, marked_slots(marked), major);
  }
}

static void swap_spaces(HsSpace *a, HsSpace *b) {
  HsSpace first = *a;
  *a = *b;
  *b = first;
}

static HsRange range_between(const Word *start, const Word *end) {
  return (HsRange){(Word)start, (Word)end - (Word)start};
}

HS_INLINE void copy_generations(int major, int aging) {
  const HsSpace *nursery = &hs_heap.nursery, *survivors = &hs_heap.survivors;
  Copier copier;
  /* The survivor spaces flank the nursery, so that one range covers it and either of them. */
  copier.condemned.young =
      range_between(HS_MIN(survivors->start, nursery->start), HS_MAX(survivors->top, nursery->top));
  copier.condemned.old = range_between(hs_heap.old.start, major ? hs_heap.old.top : hs_heap.old.start);
  copier.aging = range_between(nursery->start, aging ? nursery->top : nursery->start);
  swap_spaces(&hs_heap.survivors, &hs_heap.spare_survivors);
  if (major) swap_spaces(&hs_heap.old, &hs_heap.spare_old);
  copier.old_top = hs_heap.old.top;
  copier.survivor_top = hs_heap.survivors.top;

  if (major) hs_start_marking();
  scan_remembered(&copier, major);
  scan_roots(&copier, major);
  scan_copies(&copier, major);
  if (hs_after_tracing) hs_after_tracing(copier.condemned, major);
  if (major) hs_sweep_large();
  hs_heap.old.top = copier.old_top;
  hs_heap.survivors.top = copier.survivor_top;
}

void hs_copy_live_objects(int major, int aging) {
  if (major) copy_generations(1, aging);
  else copy_generations(0, aging);
}
