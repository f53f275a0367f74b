/* Decides when and what to collect. Every collection copies the young generation. A major one first compacts the old.
 *
 * Note [Early major collections]
 * Once a cell of a stream has grown old, it keeps all later ones alive through minor collections, though it is dead
 * itself. When little is live, marking all of that costs less than copying such garbage. So a major collection that is
 * due measures the garbage, and for a while afterwards a collection that follows a write to an old object is a major
 * one, as long as that is cheaper. */
#include "collect.h"

#include "alert.h"
#include "compact.h"
#include "copy.h"
#include "../system/options.h"
#include "../system/stack.h"
#include "statistics.h"
#include "verify.h"

#define MIN_OLD_GROWTH (1 * HS_MB)
#define MOST_LARGE_ALLOWANCE (32 * HS_MB)
/* Costs are in bytes copied. */
#define LEAST_MAJOR_COST (16 * HS_KB)
enum { COST_OF_MARKING = 3, EARLY_MAJORS = 32 };

volatile int hs_is_collecting;

/* The size of the old generation at which the next collection is a major one. Large objects are born old, and cost
 * far less to make than others do to mark, so an allowance of new ones does not count. */
static Word major_threshold = MIN_OLD_GROWTH, large_bytes_kept, large_allowance;
static struct {
  Word cost, saving; /* of one */
  Word left;         /* before the saving must be measured again */
  Word chances;      /* since the last major collection */
} early_majors;

static Word old_bytes(void) { return hs_used_bytes(&hs_heap.old) + hs_heap.large_bytes; }

static int is_major_due(void) {
  return old_bytes() - HS_MIN(hs_heap.large_bytes - large_bytes_kept, large_allowance) >= major_threshold;
}

static Word root_bytes(void) {
  Word bytes = hs_program.constant_count * sizeof *hs_constants;
  for (Word i = 0; i < hs_stacks.count; i++) bytes += sizeof(HsStack) + hs_stack_bytes((HsStack *)hs_stacks.items[i]);
  return bytes;
}

/* By default the old generation, with room to grow, and the running thread's stacks must together fit in memory. */
static Word most_live_bytes(void) {
  Word memory = hs_physical_memory(), spare = memory - HS_MIN(2 * hs_stack_bytes(hs_stack), memory / 2);
  return HS_MIN(hs_options.max_heap ? hs_options.max_heap : spare / 5 * 3, hs_space_bytes(&hs_heap.old) / 4 * 3);
}

static void plan_next_major(Word marked) {
  Word live = marked + hs_heap.large_bytes - hs_heap.uncached_bytes;
  Word work = live + root_bytes(), most = most_live_bytes();
  if (live > most) hs_alert_heap_overflow();
  hs_statistics.most_live = HS_MAX(hs_statistics.most_live, live);
  /* The work of a major collection is paid for by as much growth. */
  major_threshold = HS_MIN(live + work + MIN_OLD_GROWTH, HS_MAX(live, most) + most / 8);
  large_bytes_kept = hs_heap.large_bytes;
  large_allowance = HS_MIN(2 * marked, HS_MIN(MOST_LARGE_ALLOWANCE, most / 8));
  /* What is live comes and goes, so a high cost is forgotten only slowly. */
  early_majors.cost = HS_MAX(COST_OF_MARKING * work + LEAST_MAJOR_COST, early_majors.cost / 8 * 7);
}

static void collect_old_generation(void) {
  Word before = hs_used_bytes(&hs_heap.old), marked = hs_compact_old_generation();
  if (before >= major_threshold) {
    early_majors.saving = (before - hs_used_bytes(&hs_heap.old)) / HS_MAX(early_majors.chances, 1);
    early_majors.left = EARLY_MAJORS;
  }
  early_majors.chances = 0;
  plan_next_major(marked);
}

static int takes_early_major(void) {
  if (!hs_heap.remembered.count && !hs_heap.dirty.count) return 0;
  early_majors.chances++;
  if (!early_majors.left) return 0;
  early_majors.left--;
  return early_majors.cost < early_majors.saving;
}

/* A small nursery stays in the cache; a big one gives objects more time to die. */
static void resize_nursery(Word allocated, Word survived) {
  if (hs_options.nursery) return;
  Word affordable = HS_MIN(HS_MAX(4 * HS_MIN_NURSERY, old_bytes() / 8), hs_heap.largest_nursery);
  if (survived > allocated / 32 && 2 * hs_heap.nursery_bytes <= affordable) hs_heap.nursery_bytes *= 2;
  else if (survived < allocated / 512 && hs_heap.nursery_bytes > HS_MIN_NURSERY) hs_heap.nursery_bytes /= 2;
}

/* Returns the bytes copied. */
static Word collect_young_generation(Word allocated) {
  Word young = allocated + hs_used_bytes(&hs_heap.survivors), old_before = hs_used_bytes(&hs_heap.old);
  if (young + HS_KB > (Word)hs_heap.old.end - (Word)hs_heap.old.top) hs_heap_overflow();
  /* A nursery that has overrun its limit by far might not fit a survivor space. */
  hs_copy_young_generation(allocated <= 2 * hs_heap.largest_nursery);
  hs_shrink_space(&hs_heap.nursery, hs_heap.nursery.start, 2 * hs_heap.largest_nursery);
  hs_shrink_space(&hs_heap.spare_survivors, hs_heap.spare_survivors.start, hs_heap.largest_nursery);
  return hs_used_bytes(&hs_heap.old) - old_before + hs_used_bytes(&hs_heap.survivors);
}

static void collect_generations(int major) {
  double started = hs_options.statistics ? hs_processor_seconds() : 0;
  hs_is_collecting = 1;
  hs_heap.nursery.top = hs_hp;
  hs_stack->top = hs_sp;
  if (major) collect_old_generation();
  Word allocated = hs_used_bytes(&hs_heap.nursery), copied = collect_young_generation(allocated);
  if (!major) resize_nursery(allocated, copied);
  if (hs_options.verify) hs_verify_heap();
  /* This comes last, so that a tick during a long collection does not ask for another at once. */
  hs_reset_nursery();
  hs_is_collecting = 0;

  *(major ? &hs_statistics.major : &hs_statistics.minor) += 1;
  hs_statistics.allocated += allocated;
  hs_statistics.copied += copied;
  if (hs_options.statistics) hs_statistics.seconds[major] += hs_processor_seconds() - started;
}

void hs_collect(void) {
  int stressed = hs_options.stress && hs_statistics.minor > hs_statistics.major * (8 + old_bytes() / HS_KB);
  collect_generations(stressed || is_major_due() || takes_early_major());
  if (hs_heap.after_poll) hs_heap.after_poll();
}

void hs_collect_garbage(void) { collect_generations(1); }

void hs_request_major_collection(void) {
  major_threshold = 0;
  hs_request_poll();
}
