/* The first half of a major collection. */
#ifndef HS_MARK_H
#define HS_MARK_H
#include "condemned.h"

HS_INLINE HsCondemned hs_unmarked(void) { return (HsCondemned){hs_all_spaces(), 1}; }

/* Marks all that is live, young or old, and returns its bytes in the spaces. The remembered set is made afresh. The
 * objects outside the spaces that may point into them are added to `outsiders`. */
HS_API Word hs_mark_live_objects(HsVector *outsiders);

#endif
