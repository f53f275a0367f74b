/* Minor collections. */
#ifndef HS_COPY_H
#define HS_COPY_H
#include "heap.h"

/* Copies what is live out of the young generation. With `aging`, objects in the nursery stay young. */
HS_API void hs_copy_young_generation(int aging);

#endif
