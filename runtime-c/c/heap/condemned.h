/* What one collection may free, and how it says where an object has gone.
 *
 * While it runs, the header of a condemned object may be replaced by the word that now stands for the object: a
 * value as it is, or a thunk with the tag HS_TAG_UPDATE. An updated thunk looks the same, and so disappears. */
#ifndef HS_CONDEMNED_H
#define HS_CONDEMNED_H
#include "bitmap.h"

/* Copying condemns the young objects. Marking condemns all in the spaces, each until it is marked. */
typedef struct {
  HsRange range;
  int is_marking;
} HsCondemned;

HS_INLINE int hs_is_condemned(const HsCondemned *condemned, Word x) {
  return hs_in_range(condemned->range, x) && !(condemned->is_marking && hs_is_marked(x));
}

HS_INLINE Word hs_forwarding(Word x) { return HS_TAG(x) ? x : x + HS_TAG_UPDATE; }
HS_INLINE Word hs_forwarded(Word header) { return HS_TAG(header) == HS_TAG_UPDATE ? header - HS_TAG_UPDATE : header; }

/* If set, runs when all that is live has been copied, or marked and given its place, and nothing has yet been freed. */
extern void (*hs_after_tracing)(HsCondemned condemned);

#endif
