/* The heap's spaces and the roots that point into them.
 *
 *   | old | survivor 0 | nursery | guard | survivor 1 | marks | destinations |
 *
 * Objects start in the nursery, wait in a survivor space for one collection, and then grow old. A major collection
 * compacts the old generation in place. Large and pinned objects come from malloc, are born old, and never move. */
#ifndef HS_HEAP_H
#define HS_HEAP_H
#include "object.h"

typedef struct {
  Word start, bytes;
} HsRange;

HS_INLINE int hs_in_range(HsRange range, Word x) { return x - range.start < range.bytes; }

HS_INLINE HsRange hs_range_between(const Word *start, const Word *end) {
  return (HsRange){(Word)start, (Word)end - (Word)start};
}

typedef struct {
  Word *start, *top, *end;
} HsSpace;

typedef struct {
  HsSpace nursery, survivors, spare_survivors, old;
  Word *marks, *destinations; /* for major collections, with a word for each block of the spaces */
  HsVector remembered;        /* the addresses of old slots that may point to young objects */
  HsVector dirty;             /* pairs of a cell or array and the index of a card */
  Word nursery_bytes, largest_nursery;
  Word large_bytes;
  Word uncached_bytes;      /* what the last major collection marked, only to drop it from a cache */
  void (*after_poll)(void); /* if set, runs after each collection that a poll starts */
} HsHeap;
extern HsHeap hs_heap;

#define HS_MIN_NURSERY (1 * HS_MB)

HS_INLINE Word hs_used_bytes(const HsSpace *space) { return (Word)space->top - (Word)space->start; }
HS_INLINE Word hs_space_bytes(const HsSpace *space) { return (Word)space->end - (Word)space->start; }

HS_INLINE HsRange hs_all_spaces(void) {
  return hs_range_between(hs_heap.old.start, (Word *)(hs_young_start + hs_young_bytes));
}

HS_INLINE int hs_points_to_young(Word x) { return HS_IS_YOUNG(x) && !HS_IS_SMALL(x); }
HS_INLINE void hs_remember(Word *slot) { hs_push(&hs_heap.remembered, (Word)slot); }

/* Makes the next poll collect. Safe in a signal handler. */
HS_INLINE void hs_request_poll(void) { HS_SHARED_HEAP_LIMIT = 0; }

HS_API void hs_create_heap(void);
HS_API void hs_reset_nursery(void);
/* Frees the part of a space above `top`. Of that part's memory, it keeps what lies in the space's first bytes. */
HS_API void hs_shrink_space(HsSpace *space, Word *top, Word keep);
HS_API int hs_is_heap_guard(Word address);

#endif
