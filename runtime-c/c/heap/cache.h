/* Caches of invariant results, which the collector may empty. */
#ifndef HS_CACHE_H
#define HS_CACHE_H
#include "heap.h"

/* Caches are traced last, one at a time, to see how much each alone keeps alive. hs_defer_cache hides the content of
 * one that has just been reached. hs_next_cache is given the bytes found live so far. */
HS_API void hs_start_caches(void);
HS_API void hs_defer_cache(Word *cache);
HS_API Word *hs_next_cache(Word live);

#endif
