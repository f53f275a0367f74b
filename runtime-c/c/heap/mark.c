/* Marks what is live, depth first. As in copying, updated thunks and selectors are passed over, so no marked object
 * refers to one afterwards.
 *
 * A slot waits in a short queue while what it points to is fetched (Garner, Blackburn and Frampton, "Effective
 * prefetch for mark-sweep garbage collection"). */
#include "mark.h"

#include "barrier.h"
#include "cache.h"
#include "outside.h"
#include "selector.h"
#include "../system/stack.h"

enum { MARK_QUEUE_LENGTH = 16, ROOTS_AT_ONCE = 256 };

/* The addresses of slots that are yet to be traced; and, in pairs, the bounds of long runs of them. */
static HsVector untraced_slots, untraced_runs;

/* A local, and every function on it is inlined, so that the C compiler can keep it in registers. */
typedef struct {
  HsRange spaces;
  Word *marks;
  Word *bottom, *top, *limit; /* of untraced_slots. Above the limit is room for one object's slots. */
  Word marked_words;
} Marker;

HS_INLINE void find_untraced_slots(Marker *marker, Word count) {
  marker->bottom = untraced_slots.items;
  marker->top = marker->bottom + count;
  marker->limit = marker->bottom + untraced_slots.capacity - HS_MAX_SIZE;
}

/* The first is traced first, so that a list takes no room. */
HS_INLINE void push_slots(Marker *marker, Word *start, Word count) {
  if (HS_UNLIKELY(marker->top > marker->limit)) {
    Word depth = (Word)(marker->top - marker->bottom);
    hs_grow_vector(&untraced_slots);
    find_untraced_slots(marker, depth);
  }
  while (count--) {
    *marker->top = (Word)(start + count);
    marker->top += !HS_IS_SMALL(start[count]);
  }
}

static void push_run(HsSlots slots) {
  if (slots.start == slots.end) return;
  hs_push(&untraced_runs, (Word)slots.start);
  hs_push(&untraced_runs, (Word)slots.end);
}

HS_INLINE void take_from_run(Marker *marker) {
  Word *run = untraced_runs.items + untraced_runs.count - 2, *start = (Word *)run[0];
  Word count = HS_MIN((Word)((Word *)run[1] - start), HS_MAX_SIZE);
  run[0] = (Word)(start + count);
  if (run[0] == run[1]) untraced_runs.count -= 2;
  push_slots(marker, start, count);
}

/* At most a block of them. */
HS_INLINE void mark_words(Word *marks, Word place, Word count) {
  Word bits = UINT64_MAX >> (HS_BLOCK_WORDS - count);
  marks[0] |= bits << place;
  if (HS_UNLIKELY(place + count > HS_BLOCK_WORDS)) marks[1] |= bits >> (HS_BLOCK_WORDS - place);
}

/* For an object whose size is not in its header, which this returns. */
static HS_NOINLINE Word mark_long_object(Word *object) {
  Word size = hs_object_size(object), *marks = hs_heap.marks + hs_block_of((Word)object);
  for (Word done = 0; done < size; done += HS_BLOCK_WORDS)
    mark_words(marks++, hs_place_in_block((Word)object), HS_MIN(size - done, HS_BLOCK_WORDS));
  push_run(hs_traced_slots(object));
  return size;
}

/* Marks the object that a pointer leads to, and returns the word that now stands for it. */
HS_INLINE Word mark_object(Marker *marker, Word x) {
  for (;;) {
    if (HS_UNLIKELY(!hs_in_range(marker->spaces, x))) {
      hs_mark_outside(HS_OBJECT(x));
      return x;
    }
    Word *marks = marker->marks + (x - marker->spaces.start) / HS_BLOCK_BYTES, place = hs_place_in_block(x);
    if (*marks >> place & 1) return x;
    Word *object = HS_OBJECT(x), header = *object;
    if (HS_UNLIKELY(header & (HS_TAG_IMMEDIATE | HS_REDUCIBLE | HS_REACHES))) {
      int is_selector = !HS_TAG(x) && header & HS_REDUCIBLE;
      Word next = HS_TAG(header) ? hs_forwarded(header) : is_selector ? hs_resolve_selector(hs_unmarked(), x) : x;
      if (HS_IS_SMALL(next)) return next;
      if (next != x) {
        x = next;
        continue;
      }
      header = *object; /* a selector that leads back to itself is now a black hole */
      if (HS_TAG(x) && header & HS_REDUCIBLE) hs_defer_cache(object);
      if (header & HS_REACHES) hs_mark_code(header);
    }
    if (HS_LIKELY(HS_SIZE(header))) {
      mark_words(marks, place, HS_SIZE(header));
      marker->marked_words += HS_SIZE(header);
      push_slots(marker, object + 1, HS_POINTERS(header));
    } else {
      marker->marked_words += mark_long_object(object);
    }
    return x;
  }
}

HS_INLINE void trace_slot(Marker *marker, Word *slot) {
  Word x = mark_object(marker, *slot);
  if (x != *slot) *slot = x;
  if (HS_UNLIKELY(hs_points_to_young(x)) && !HS_IS_YOUNG(slot)) hs_remember(slot);
}

static HS_NOINLINE void trace_slots(Marker *shared) {
  Marker marker = *shared;
  Word *queue[MARK_QUEUE_LENGTH], entered = 0, left = 0;
  for (;;) {
    while (marker.top > marker.bottom && entered - left < MARK_QUEUE_LENGTH) {
      Word *slot = queue[entered++ % MARK_QUEUE_LENGTH] = (Word *)*--marker.top;
      HS_PREFETCH(*slot), HS_PREFETCH(*slot + 3 * sizeof(Word));
    }
    if (left < entered) trace_slot(&marker, queue[left++ % MARK_QUEUE_LENGTH]);
    else if (untraced_runs.count) take_from_run(&marker);
    else break;
  }
  *shared = marker;
}

static void mark_stack(Marker *marker, HsStack *stack) {
  hs_set_watermark(stack, stack->base);
  hs_activate_stack(stack);
  for (Word *slot = stack->base, *top = stack->top; slot < top; slot++) {
    if (HS_IS_SMALL(*slot) || *slot == hs_idle_frame) continue;
    Word frame = hs_frame_tag(*slot);
    *slot = mark_object(marker, *slot - frame) + frame;
    if (marker->top > marker->bottom + ROOTS_AT_ONCE) trace_slots(marker);
  }
}

Word hs_mark_live_objects(HsVector *outsiders) {
  Marker marker = {.spaces = hs_all_spaces(), .marks = hs_heap.marks};
  if (!untraced_slots.capacity) hs_grow_vector(&untraced_slots);
  find_untraced_slots(&marker, 0);
  hs_forget_writes();
  hs_start_outside();
  for (Word i = 0; i < hs_stacks.count; i++) mark_stack(&marker, (HsStack *)hs_stacks.items[i]);
  for (;;) {
    trace_slots(&marker);
    Word *kept = hs_next_kept(hs_unmarked(), marker.marked_words * sizeof(Word));
    if (!kept) return marker.marked_words * sizeof(Word);
    HsSlots slots = hs_slots_or_value(kept);
    if (slots.start < slots.end && !hs_in_range(marker.spaces, (Word)kept)) hs_push(outsiders, (Word)kept);
    push_run(slots);
  }
}
