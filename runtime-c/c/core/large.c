/* Objects that never move: marked by major collections, and then swept. */
#include "large.h"

#include "alert.h"
#include "options.h"
#include <stdlib.h>

/* Comes just before the object. Its size keeps the contents of a byte array aligned as malloc's are. */
typedef struct LargeLink {
  struct LargeLink *next;
  uint8_t is_marked, padding[15 - sizeof(void *)];
} LargeLink;

static LargeLink *large_objects;

static Word large_footprint(Word size) { return sizeof(LargeLink) + size * sizeof(Word); }

Word *hs_allocate_large(Word header, Word size) {
  Word bytes = large_footprint(size);
  int is_allowed = bytes <= (hs_options.max_heap ? hs_options.max_heap : SIZE_MAX / 2);
  LargeLink *link = is_allowed ? calloc(bytes, 1) : 0;
  if (!link) hs_refuse_allocation();
  if (bytes > 2 * HS_REGION) hs_prefer_huge_pages((void *)HS_ROUND_UP((Word)link, HS_REGION), bytes - HS_REGION);
  link->next = large_objects;
  large_objects = link;
  hs_heap.large_bytes += bytes;
  /* It brings the next collection nearer, as if it had been in the nursery. */
  hs_heap_limit = (Word *)((Word)hs_heap_limit - HS_MIN(bytes, (Word)hs_heap_limit));
  Word *object = (Word *)(link + 1);
  *object = header | HS_LARGE;
  return object;
}

int hs_is_marked_large(const Word *object) { return ((const LargeLink *)object - 1)->is_marked != 0; }

int hs_mark_large(Word *object) {
  LargeLink *link = (LargeLink *)object - 1;
  if (link->is_marked) return 0;
  link->is_marked = 1;
  return 1;
}

void hs_sweep_large(void) {
  for (LargeLink **place = &large_objects, *link; (link = *place);) {
    if (link->is_marked) {
      link->is_marked = 0;
      place = &link->next;
    } else {
      hs_heap.large_bytes -= large_footprint(hs_object_size((Word *)(link + 1)));
      *place = link->next;
      free(link);
    }
  }
}
