/* The slow paths of the write barrier, which record writes to old objects. */
#include "barrier.h"

const Word hs_cache_nothing[2] = {HS_BOX_HEADER, 0};

void hs_dirty_cell(Word cell) {
  HS_FIELD(cell, 0) = HS_DIRTY_CELL_HEADER;
  hs_push(&hs_heap.dirty, (Word)HS_OBJECT(cell));
  hs_push(&hs_heap.dirty, 0);
}

void hs_dirty_card(Word array, Word index) {
  Word card = index / HS_CARD_ELEMENTS;
  uint8_t *cards = hs_cards(HS_OBJECT(array));
  if (cards[card]) return;
  cards[card] = 1;
  hs_push(&hs_heap.dirty, (Word)HS_OBJECT(array));
  hs_push(&hs_heap.dirty, card);
}

void hs_cache_write(Word cache, Word content) {
  if (HS_FIELD(cache, 0) == HS_CLOSED_CACHE_HEADER) return;
  HS_FIELD(cache, 1) = content;
  if (!HS_IS_YOUNG(cache)) hs_remember(&HS_FIELD(cache, 1));
}

void hs_remember_field(Word address) { hs_remember(&HS_AT(address, 0)); }

void hs_forget_writes(void) {
  const Word *dirty = hs_heap.dirty.items;
  for (Word i = 0; i < hs_heap.dirty.count; i += 2) hs_clean_card((Word *)dirty[i], dirty[i + 1]);
  hs_heap.remembered.count = hs_heap.dirty.count = 0;
}
