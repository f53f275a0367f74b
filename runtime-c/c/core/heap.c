/* Lays out the heap, and decides when and what to collect. */
#include "heap.h"

#include "options.h"
#include "stack.h"
#include <stdio.h>
#include <string.h>

#define MIN_NURSERY (1 * HS_MB)
#define MAX_NURSERY (16 * HS_MB)
#define IDLE_THUNK_SIZE 8
#define MIN_OLD_GROWTH (1 * HS_MB)

HsHeap hs_heap;
Word *hs_heap_limit;
Word hs_young_start, hs_young_bytes, hs_idle_frame;

static Word nursery_bytes, largest_nursery;
/* The size of the old generation at which the next collection is a major one. */
static Word major_threshold = MIN_OLD_GROWTH;
static struct {
  Word minor, major, allocated, copied, most_live;
  double seconds[2];
} gc_statistics;

static HsSpace take_space(char **next, Word bytes) {
  Word *start = (Word *)*next;
  *next += bytes;
  /* A small program should not pay for a huge page in each space. */
  hs_prefer_huge_pages((char *)start + HS_REGION, bytes - HS_REGION);
  return (HsSpace){start, start, (Word *)*next};
}

static void reset_nursery(void) {
  hs_hp = hs_heap.nursery.start;
  hs_heap_limit = hs_hp + (hs_options.stress ? 0 : nursery_bytes / sizeof(Word));
}

void hs_create_heap(void) {
  Word space = HS_MIN(hs_physical_memory(), hs_address_space() / 5), survivor;
  char *next;
  for (;; space /= 2) {
    space = HS_ROUND_DOWN(space, HS_REGION);
    if (space < 2 * HS_REGION) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot reserve memory for the heap");
    largest_nursery = HS_MIN(hs_options.nursery ? hs_options.nursery : MAX_NURSERY, space / 8);
    survivor = HS_ROUND_UP(2 * largest_nursery, HS_REGION) + HS_REGION;
    if ((next = hs_reserve(3 * space + 2 * survivor + HS_REGION))) break;
  }
  nursery_bytes = hs_options.nursery ? largest_nursery : HS_MIN(MIN_NURSERY, largest_nursery);
  hs_heap.old = take_space(&next, space);
  hs_heap.spare_old = take_space(&next, space);
  hs_young_start = (Word)next;
  hs_heap.survivors = take_space(&next, survivor);
  hs_heap.nursery = take_space(&next, space);
  hs_prefer_huge_pages(hs_heap.nursery.start, space);
  hs_protect(next, HS_REGION, HS_NO_ACCESS);
  next += HS_REGION;
  hs_heap.spare_survivors = take_space(&next, survivor);
  hs_young_bytes = (Word)next - hs_young_start;
  /* The idle frame's thunk must look young. It takes the start of the last space, and is never scanned. */
  hs_idle_frame = (Word)hs_heap.spare_survivors.start + HS_TAG_UPDATE;
  hs_heap.spare_survivors.top = hs_heap.spare_survivors.start += IDLE_THUNK_SIZE;
  reset_nursery();
}

int hs_is_heap_guard(Word address) { return address - (Word)hs_heap.nursery.end < HS_REGION; }

static Word old_bytes(void) { return hs_used_bytes(&hs_heap.old) + hs_heap.large_bytes; }

/* Empties a space, and keeps the memory of only its first bytes. */
static void empty_space(HsSpace *space, Word keep) {
  Word used = hs_used_bytes(space);
  keep = HS_ROUND_UP(keep, HS_REGION) + HS_REGION;
  if (hs_options.stress) memset(space->start, 0xdb, used);
  if (used > keep)
    hs_release((void *)(HS_ROUND_DOWN((Word)space->start, HS_REGION) + keep), HS_ROUND_UP(used, HS_REGION) - keep);
  space->top = space->start;
}

static void plan_next_major(void) {
  Word held = old_bytes() + hs_used_bytes(&hs_heap.survivors), live = held - hs_heap.uncached_bytes;
  Word most = hs_options.max_heap ? hs_options.max_heap : hs_physical_memory() / 2;
  if (live > most) hs_heap_overflow();
  gc_statistics.most_live = HS_MAX(gc_statistics.most_live, live);
  /* The work of a major collection is paid for by as much growth. */
  Word growth = live + hs_stack_bytes(hs_stack) + MIN_OLD_GROWTH;
  major_threshold = HS_MIN(live + growth, most + most / 4);
  empty_space(&hs_heap.spare_old, live);
}

/* A small nursery stays in the cache; a big one gives objects more time to die. */
static void resize_nursery(Word allocated, Word survived) {
  if (hs_options.nursery) return;
  Word affordable = HS_MIN(HS_MAX(4 * MIN_NURSERY, old_bytes() / 8), largest_nursery);
  if (survived > allocated / 32 && 2 * nursery_bytes <= affordable) nursery_bytes *= 2;
  else if (survived < allocated / 512 && nursery_bytes > MIN_NURSERY) nursery_bytes /= 2;
}

static void collect_generations(int major) {
  double started = hs_options.statistics ? hs_processor_seconds() : 0;
  hs_heap.nursery.top = hs_hp;
  Word allocated = hs_used_bytes(&hs_heap.nursery), young = allocated + hs_used_bytes(&hs_heap.survivors);
  Word old_before = major ? 0 : hs_used_bytes(&hs_heap.old);
  if (young + HS_KB > (Word)hs_heap.old.end - (Word)hs_heap.old.top) hs_heap_overflow();

  /* A nursery that has overrun its limit by far might not fit a survivor space. */
  hs_copy_live_objects(major, allocated <= 2 * largest_nursery);
  Word copied = hs_used_bytes(&hs_heap.old) - old_before + hs_used_bytes(&hs_heap.survivors);
  empty_space(&hs_heap.nursery, 2 * largest_nursery);
  empty_space(&hs_heap.spare_survivors, largest_nursery);
  if (major) plan_next_major();
  else resize_nursery(allocated, copied);
  reset_nursery();
  if (hs_options.verify) hs_verify_heap();

  *(major ? &gc_statistics.major : &gc_statistics.minor) += 1;
  gc_statistics.allocated += allocated;
  gc_statistics.copied += copied;
  if (hs_options.statistics) gc_statistics.seconds[major] += hs_processor_seconds() - started;
}

void hs_collect(void) {
  int stressed = hs_options.stress && gc_statistics.minor > gc_statistics.major * (8 + old_bytes() / HS_KB);
  int crowded = hs_heap.old.top - hs_heap.old.start > (hs_heap.old.end - hs_heap.old.start) / 4 * 3;
  collect_generations(stressed || crowded || old_bytes() > major_threshold);
  if (hs_heap.after_poll) hs_heap.after_poll();
}

void hs_collect_garbage(void) { collect_generations(1); }

void hs_print_statistics(void) {
  fprintf(stderr,
          "%16llu bytes allocated before the last GC\n%16llu bytes copied during GC\n%16llu bytes maximum residency\n"
          "%16llu minor collections, %.3fs\n%16llu major collections, %.3fs\n%15.3fs in all\n",
          (unsigned long long)gc_statistics.allocated, (unsigned long long)gc_statistics.copied,
          (unsigned long long)gc_statistics.most_live, (unsigned long long)gc_statistics.minor,
          gc_statistics.seconds[0], (unsigned long long)gc_statistics.major, gc_statistics.seconds[1],
          hs_processor_seconds());
}
