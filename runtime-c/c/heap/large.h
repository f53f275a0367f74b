/* Objects that never move. */
#ifndef HS_LARGE_H
#define HS_LARGE_H
#include "heap.h"

/* A zeroed object. */
HS_API Word *hs_allocate_large(Word header, Word size);
/* Returns whether it was unmarked. */
HS_API int hs_mark_large(Word *object);
HS_API int hs_is_marked_large(const Word *object);
HS_API void hs_sweep_large(void);

#endif
