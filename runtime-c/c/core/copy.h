/* The copying collector. */
#ifndef HS_COPY_H
#define HS_COPY_H
#include "condemned.h"

/* Copies what is live out of the young generation, and out of the old one too if `major`. With `aging`, objects in
 * the nursery stay young. */
HS_API void hs_copy_live_objects(int major, int aging);

/* If set, runs when all that is live has been copied or marked, and nothing has yet been freed. */
extern void (*hs_after_tracing)(HsCondemned condemned, int major);

#endif
