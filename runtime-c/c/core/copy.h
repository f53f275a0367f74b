/* The state of one collection, shared by its parts.
 *
 * While it runs, the header of a condemned object may be replaced by the word that now stands for the object: a
 * value as it is, or a thunk with the tag HS_TAG_UPDATE. An updated thunk looks the same, and so disappears. */
#ifndef HS_COPY_H
#define HS_COPY_H
#include "heap.h"

typedef struct {
  Word start, bytes;
} HsRange;

HS_INLINE int hs_in_range(HsRange range, Word x) { return x - range.start < range.bytes; }

/* What is being emptied. In a minor collection the old range is empty. */
typedef struct {
  HsRange young, old;
} HsCondemned;

HS_INLINE int hs_is_condemned(const HsCondemned *condemned, Word x) {
  return hs_in_range(condemned->young, x) || hs_in_range(condemned->old, x);
}

HS_INLINE Word hs_forwarding(Word x) { return HS_TAG(x) ? x : x + HS_TAG_UPDATE; }
HS_INLINE Word hs_forwarded(Word header) { return HS_TAG(header) == HS_TAG_UPDATE ? header - HS_TAG_UPDATE : header; }

/* Does the selection of a condemned selector thunk if it can, and returns the word that then stands for it. */
HS_API Word hs_resolve_selector(HsCondemned condemned, Word thunk);

/* A major collection marks what it finds outside the spaces. hs_next_marked yields each marked object that may
 * point into them, once, and then null. It is called when all else is traced, with the bytes copied so far. */
HS_API void hs_start_marking(void);
HS_API void hs_mark_outside(Word *object);
HS_API void hs_mark_code(Word header);
HS_API Word *hs_next_marked(HsCondemned condemned, Word copied);

/* Caches are traced last, one at a time, to see how much each alone keeps alive. hs_defer_cache hides the content of
 * one that has just been made old. hs_next_cache is given the bytes found live so far. */
HS_API void hs_start_caches(void);
HS_API void hs_defer_cache(Word *cache);
HS_API Word *hs_next_cache(Word live);

#endif
