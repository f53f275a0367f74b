/* Objects that never move: marked by major collections, and then swept. */
#include "large.h"

#include "alert.h"
#include "../system/options.h"
#include <stdlib.h>
#include <string.h>

/* Comes just before the object. Its size keeps the contents of a byte array aligned as malloc's are. */
typedef struct LargeLink {
  struct LargeLink *next;
  uint8_t is_marked, padding[15 - sizeof(void *)];
} LargeLink;

static LargeLink *large_objects;

/* malloc would give the pages of a block of middling size back to the system, and fetching them again costs far more
 * than clearing them. So such a block comes in whole steps, and once dead it is kept until the next sweep. */
#define SPARE_STEP (16 * HS_KB)
enum { LEAST_SPARE_STEPS = 4, MOST_SPARE_STEPS = 256 };
#define MOST_SPARE_BYTES (32 * HS_MB)
static LargeLink *spare_blocks[MOST_SPARE_STEPS + 1];

static LargeLink **spares_of(Word bytes) {
  return bytes >= LEAST_SPARE_STEPS * SPARE_STEP && bytes <= MOST_SPARE_STEPS * SPARE_STEP
             ? &spare_blocks[bytes / SPARE_STEP]
             : 0;
}

static Word large_footprint(Word size) {
  Word bytes = sizeof(LargeLink) + size * sizeof(Word);
  return spares_of(bytes) ? HS_ROUND_UP(bytes, SPARE_STEP) : bytes;
}

static LargeLink *zeroed_block(Word bytes) {
  LargeLink **spares = spares_of(bytes), *block = spares ? *spares : 0;
  if (!block) return calloc(bytes, 1);
  *spares = block->next;
  return memset(block, 0, bytes);
}

static void free_spare_blocks(void) {
  for (LargeLink **spares = spare_blocks, *block; spares <= spare_blocks + MOST_SPARE_STEPS; spares++)
    for (; (block = *spares); free(block)) *spares = block->next;
}

Word *hs_allocate_large(Word header, Word size) {
  Word bytes = large_footprint(size);
  int is_allowed = bytes <= (hs_options.max_heap ? hs_options.max_heap : SIZE_MAX / 2);
  LargeLink *link = is_allowed ? zeroed_block(bytes) : 0;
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
  Word spare_bytes = 0;
  free_spare_blocks();
  for (LargeLink **place = &large_objects, *link; (link = *place);) {
    if (link->is_marked) {
      link->is_marked = 0;
      place = &link->next;
    } else {
      Word bytes = large_footprint(hs_object_size((Word *)(link + 1)));
      LargeLink **spares = spares_of(bytes);
      hs_heap.large_bytes -= bytes;
      *place = link->next;
      if (spares && (spare_bytes += bytes) <= MOST_SPARE_BYTES) link->next = *spares, *spares = link;
      else free(link);
    }
  }
}
