/* The marks of a major collection: a bit for each word of the spaces, set for every word of a live object. Between
 * major collections all are clear. */
#ifndef HS_BITMAP_H
#define HS_BITMAP_H
#include "heap.h"

/* A block is the words whose marks share one word. */
enum { HS_BLOCK_WORDS = 64, HS_BLOCK_BYTES = HS_BLOCK_WORDS * sizeof(Word) };

HS_INLINE Word hs_block_of(Word address) { return (address - (Word)hs_heap.old.start) / HS_BLOCK_BYTES; }
HS_INLINE Word hs_place_in_block(Word address) { return address / sizeof(Word) % HS_BLOCK_WORDS; }
HS_INLINE int hs_is_marked(Word x) { return hs_heap.marks[hs_block_of(x)] >> hs_place_in_block(x) & 1; }

#endif
