/* What the write barrier has recorded, as the collector reads it. */
#ifndef HS_BARRIER_H
#define HS_BARRIER_H
#include "heap.h"

/* Cleans a dirty cell or card, and returns its slots. */
HS_INLINE HsSlots hs_clean_card(Word *object, Word card) {
  if (HS_SIZE(*object)) {
    *object = HS_CLEAN_CELL_HEADER;
    return hs_traced_slots(object);
  }
  hs_cards(object)[card] = 0;
  Word first = card * HS_CARD_ELEMENTS;
  return (HsSlots){object + 2 + first, object + 2 + HS_MIN(first + HS_CARD_ELEMENTS, object[1])};
}

/* Empties the remembered set, and cleans every cell and card. */
HS_API void hs_forget_writes(void);

#endif
