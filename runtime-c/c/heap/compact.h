/* Major collections. */
#ifndef HS_COMPACT_H
#define HS_COMPACT_H
#include "heap.h"

/* Frees what is dead in the old generation, and returns the bytes that are live in the spaces. Young objects stay
 * where they are, and the remembered set then holds only live slots. */
HS_API Word hs_compact_old_generation(void);
/* What a pointer to a live object will be once that has ended. */
HS_API Word hs_compacted(Word x);

#endif
