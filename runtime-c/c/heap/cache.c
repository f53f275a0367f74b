/* Bounds what caches keep alive: together, no more than everything else does, or a few megabytes. */
#include "cache.h"

#define LEAST_CACHE_BUDGET (4 * HS_MB)

/* Pairs of a cache and its content. */
static HsVector deferred_caches;
/* The cache being traced, and the live bytes before it. */
static Word *traced_cache, live_before_cache;
static Word cache_budget;

void hs_start_caches(void) {
  traced_cache = 0;
  live_before_cache = 0;
  hs_heap.uncached_bytes = 0;
}

void hs_defer_cache(Word *cache) {
  if (cache[1] == HS_EMPTY_CACHE) return;
  hs_push(&deferred_caches, (Word)cache);
  hs_push(&deferred_caches, cache[1]);
  cache[1] = HS_EMPTY_CACHE;
}

/* What a guilty cache held has been marked by now, but the next major collection frees it. */
static void charge_cache(Word *cache, Word bytes) {
  if (bytes <= cache_budget) {
    cache_budget -= bytes;
  } else {
    cache[0] = HS_CLOSED_CACHE_HEADER;
    cache[1] = HS_EMPTY_CACHE;
    hs_heap.uncached_bytes += bytes;
  }
}

Word *hs_next_cache(Word live) {
  if (traced_cache) charge_cache(traced_cache, live - live_before_cache);
  if (!live_before_cache) cache_budget = HS_MAX(live, LEAST_CACHE_BUDGET);
  live_before_cache = live;
  if (!deferred_caches.count) return traced_cache = 0;
  deferred_caches.count -= 2;
  traced_cache = (Word *)deferred_caches.items[deferred_caches.count];
  traced_cache[1] = deferred_caches.items[deferred_caches.count + 1];
  return traced_cache;
}
