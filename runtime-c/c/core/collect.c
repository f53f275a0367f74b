/* Decides when and what to collect. */
#include "collect.h"

#include "alert.h"
#include "copy.h"
#include "options.h"
#include "stack.h"
#include "verify.h"
#include <stdio.h>

#define MIN_OLD_GROWTH (1 * HS_MB)

volatile int hs_is_collecting;

/* The size of the old generation at which the next collection is a major one. */
static Word major_threshold = MIN_OLD_GROWTH;
static struct {
  Word minor, major, allocated, copied, most_live;
  double seconds[2];
} gc_statistics;

static Word old_bytes(void) { return hs_used_bytes(&hs_heap.old) + hs_heap.large_bytes; }

/* By default the old generation, its copy and the running thread's stacks must together fit in memory. */
static Word most_live_bytes(void) {
  Word memory = hs_physical_memory(), spare = memory - HS_MIN(2 * hs_stack_bytes(hs_stack), memory / 2);
  return HS_MIN(hs_options.max_heap ? hs_options.max_heap : spare / 5 * 2, hs_space_bytes(&hs_heap.old) / 4 * 3);
}

static void plan_next_major(void) {
  Word held = old_bytes() + hs_used_bytes(&hs_heap.survivors), live = held - hs_heap.uncached_bytes;
  Word most = most_live_bytes();
  if (live > most) hs_alert_heap_overflow();
  gc_statistics.most_live = HS_MAX(gc_statistics.most_live, live);
  /* The work of a major collection is paid for by as much growth. */
  Word growth = live + hs_stack_bytes(hs_stack) + MIN_OLD_GROWTH;
  major_threshold = HS_MIN(live + growth, HS_MAX(live, most) + most / 8);
  hs_empty_space(&hs_heap.spare_old, live);
}

/* A small nursery stays in the cache; a big one gives objects more time to die. */
static void resize_nursery(Word allocated, Word survived) {
  if (hs_options.nursery) return;
  Word affordable = HS_MIN(HS_MAX(4 * HS_MIN_NURSERY, old_bytes() / 8), hs_heap.largest_nursery);
  if (survived > allocated / 32 && 2 * hs_heap.nursery_bytes <= affordable) hs_heap.nursery_bytes *= 2;
  else if (survived < allocated / 512 && hs_heap.nursery_bytes > HS_MIN_NURSERY) hs_heap.nursery_bytes /= 2;
}

static void collect_generations(int major) {
  double started = hs_options.statistics ? hs_processor_seconds() : 0;
  hs_is_collecting = 1;
  hs_heap.nursery.top = hs_hp;
  Word allocated = hs_used_bytes(&hs_heap.nursery), young = allocated + hs_used_bytes(&hs_heap.survivors);
  Word old_before = major ? 0 : hs_used_bytes(&hs_heap.old);
  if (young + HS_KB > (Word)hs_heap.old.end - (Word)hs_heap.old.top) hs_heap_overflow();

  /* A nursery that has overrun its limit by far might not fit a survivor space. */
  hs_copy_live_objects(major, allocated <= 2 * hs_heap.largest_nursery);
  Word copied = hs_used_bytes(&hs_heap.old) - old_before + hs_used_bytes(&hs_heap.survivors);
  hs_empty_space(&hs_heap.nursery, 2 * hs_heap.largest_nursery);
  hs_empty_space(&hs_heap.spare_survivors, hs_heap.largest_nursery);
  if (major) plan_next_major();
  else resize_nursery(allocated, copied);
  if (hs_options.verify) hs_verify_heap();
  /* This comes last, so that a tick during a long collection does not ask for another at once. */
  hs_reset_nursery();
  hs_is_collecting = 0;

  *(major ? &gc_statistics.major : &gc_statistics.minor) += 1;
  gc_statistics.allocated += allocated;
  gc_statistics.copied += copied;
  if (hs_options.statistics) gc_statistics.seconds[major] += hs_processor_seconds() - started;
}

void hs_collect(void) {
  int stressed = hs_options.stress && gc_statistics.minor > gc_statistics.major * (8 + old_bytes() / HS_KB);
  collect_generations(stressed || old_bytes() >= major_threshold);
  if (hs_heap.after_poll) hs_heap.after_poll();
}

void hs_collect_garbage(void) { collect_generations(1); }

void hs_request_major_collection(void) {
  major_threshold = 0;
  hs_request_poll();
}

void hs_print_statistics(void) {
  fprintf(stderr,
          "%16llu bytes allocated before the last GC\n%16llu bytes copied during GC\n%16llu bytes maximum residency\n"
          "%16llu minor collections, %.3fs\n%16llu major collections, %.3fs\n%15.3fs in all\n",
          (unsigned long long)gc_statistics.allocated, (unsigned long long)gc_statistics.copied,
          (unsigned long long)gc_statistics.most_live, (unsigned long long)gc_statistics.minor,
          gc_statistics.seconds[0], (unsigned long long)gc_statistics.major, gc_statistics.seconds[1],
          hs_processor_seconds());
}
