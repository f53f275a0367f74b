/* The extent of objects, as the collector sees them. */
#ifndef HS_OBJECT_H
#define HS_OBJECT_H
#include "../system/system.h"

/* A weak pointer is a large array with an id of its own, and these elements. */
#define HS_WEAK_HEADER (HS_HEADER(1, HS_KIND_ARRAY, 0) | HS_LARGE)
enum { HS_WEAK_CONTENT, HS_WEAK_REPLACEMENT, HS_WEAK_KEY, HS_WEAK_LENGTH };

enum { HS_CARD_ELEMENTS = 8 };

HS_INLINE Word hs_bytes_size(Word length) { return 2 + (length + 7) / 8; }

HS_INLINE Word hs_array_size(Word length) {
  return hs_bytes_size((length + HS_CARD_ELEMENTS - 1) / HS_CARD_ELEMENTS) + length;
}

HS_INLINE uint8_t *hs_cards(Word *array) { return (uint8_t *)(array + 2 + array[1]); }

/* In words, with the header. */
HS_INLINE Word hs_object_size(const Word *object) {
  if (HS_LIKELY(HS_SIZE(*object))) return HS_SIZE(*object);
  switch (HS_POINTERS(*object)) {
  case HS_KIND_RECORD: return (uint32_t)object[1];
  case HS_KIND_ARRAY: return hs_array_size(object[1]);
  case HS_KIND_BYTES: return hs_bytes_size(object[1]);
  default: return 2 + ((Signed)object[1] < 0 ? -object[1] : object[1]);
  }
}

typedef struct {
  Word *start, *end;
} HsSlots;

HS_INLINE HsSlots hs_traced_slots(Word *object) {
  Word pointers = HS_POINTERS(*object);
  if (HS_LIKELY(HS_SIZE(*object))) return (HsSlots){object + 1, object + 1 + pointers};
  Word count = pointers == HS_KIND_RECORD ? object[1] >> 32 : pointers == HS_KIND_ARRAY ? object[1] : 0;
  return (HsSlots){object + 2, object + 2 + count};
}

/* For what may be an updated thunk, which holds its value in place of its header. */
HS_INLINE HsSlots hs_slots_or_value(Word *object) {
  return HS_TAG(*object) ? (HsSlots){object, object + 1} : hs_traced_slots(object);
}

#endif
