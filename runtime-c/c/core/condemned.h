/* What one collection is emptying, and how it says where an object has gone.
 *
 * While it runs, the header of a condemned object may be replaced by the word that now stands for the object: a
 * value as it is, or a thunk with the tag HS_TAG_UPDATE. An updated thunk looks the same, and so disappears. */
#ifndef HS_CONDEMNED_H
#define HS_CONDEMNED_H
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

#endif
