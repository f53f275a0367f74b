/* The heap's spaces and the roots that point into them.
 *
 *   | old 0 | old 1 | survivor 0 | nursery | guard | survivor 1 |
 *
 * Objects start in the nursery, wait in a survivor space for one collection, and then grow old. A major collection
 * copies the old generation to its twin. Large and pinned objects come from malloc, are born old, and never move. */
#ifndef HS_HEAP_H
#define HS_HEAP_H
#include "object.h"

typedef struct {
  Word *start, *top, *end;
} HsSpace;

typedef struct {
  HsSpace nursery, survivors, spare_survivors, old, spare_old;
  HsVector remembered; /* the addresses of old slots that may point to young objects */
  HsVector dirty;      /* pairs of a cell or array and the index of a card */
  Word large_bytes;
  Word uncached_bytes;      /* what the last major collection copied, only to drop it from a cache */
  void (*after_poll)(void); /* if set, runs after each collection that a poll starts */
} HsHeap;
extern HsHeap hs_heap;

HS_INLINE Word hs_used_bytes(const HsSpace *space) { return (Word)space->top - (Word)space->start; }

HS_INLINE void hs_remember(Word *slot) { hs_push(&hs_heap.remembered, (Word)slot); }

HS_API void hs_create_heap(void);
HS_API int hs_is_heap_guard(Word address);
HS_API void hs_print_statistics(void);

/* Copies what is live out of the young generation, and out of the old one too if `major`. With `aging`, objects in
 * the nursery stay young. */
HS_API void hs_copy_live_objects(int major, int aging);
HS_API void hs_verify_heap(void);

/* A zeroed object that never moves. */
HS_API Word *hs_allocate_large(Word header, Word size);
/* Returns whether it was unmarked. */
HS_API int hs_mark_large(Word *object);
HS_API int hs_is_marked_large(const Word *object);
HS_API void hs_sweep_large(void);

#endif
