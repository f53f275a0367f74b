/* Collections, besides the two entry points that emitted code has. */
#ifndef HS_COLLECT_H
#define HS_COLLECT_H
#include "heap.h"

extern volatile int hs_is_collecting;

/* Makes the next poll start a major collection, which needs no remembered set. */
HS_API void hs_request_major_collection(void);

#endif
