/* Words and heap objects. The emitter's `layout` module mirrors this file. */
#ifndef HS_VALUE_H
#define HS_VALUE_H
#include "platform.h"

/* The low three bits of a word say what it is:
 *   0     a pointer to a thunk, perhaps already updated
 *   1..5  a pointer to a value; such a pointer is always tagged
 *   6     on the shadow stack only: the thunk that is being evaluated above this slot
 *   7     an immediate: a nullary constructor, a float, or an Int or Integer that fits 61 bits
 * A function's tag is its arity, if that is 1 to 4. A constructor's tells it from its siblings, if they are few. */
enum { HS_TAG_OBJECT = 1, HS_TAG_ANY_ARITY = 5, HS_TAG_UPDATE = 6, HS_TAG_IMMEDIATE = 7 };
#define HS_TAG(x) ((x)&7)
#define HS_IS_SMALL(x) (HS_TAG((x) + 1) == 0)
#define HS_SMALL(n) ((Word)(n)*8 + HS_TAG_IMMEDIATE)
#define HS_SMALL_VALUE(x) ((Word)((Signed)(x) >> 3))
#define HS_FITS_SMALL(n) (HS_SMALL_VALUE((Word)(n) << 3) == (Word)(n))

/* The word at a byte offset from a pointer. The offset makes up for the tag. */
#define HS_AT(x, offset) (*(Word *)((x) + (Word)(offset)))
#define HS_OBJECT(x) ((Word *)((x) & ~(Word)7))
#define HS_FIELD(x, index) HS_AT(x, 8 * (index)-HS_TAG_OBJECT)

/* An object starts with a header, and its traced fields come first, so the collector needs no table to copy it:
 *
 *   | id: 48 | large: 1 | pointers: 5 | size in words: 5 | reaches: 1 | reducible: 1 | 000 |
 *
 * The id is a constructor's index, or the index of a closure's or thunk's code. Updating a thunk overwrites its
 * header with the result, whose tag is never 0. */
#define HS_HEADER(id, pointers, size) ((Word)(id) << 16 | (Word)(pointers) << 10 | (Word)(size) << 5)
#define HS_ID(header) ((header) >> 16)
#define HS_POINTERS(header) ((header) >> 10 & 31)
#define HS_SIZE(header) ((header) >> 5 & 31)
enum {
  HS_REDUCIBLE = 1 << 3, /* a selector thunk, which the collector may evaluate; or a cache, which it may empty */
  HS_REACHES = 1 << 4,   /* keeps collectable constants alive; see Note [Collectable constants] */
  HS_LARGE = 1 << 15,    /* lives outside the spaces and never moves */
  HS_MAX_SIZE = 31
};

/* Size 0 means that the pointer count is one of these kinds, and that the second word gives the length. */
enum {
  HS_KIND_RECORD, /* HS_RECORD_LAYOUT, then the fields of a constructor, closure or thunk that has many */
  HS_KIND_ARRAY,  /* a count of elements, the elements, then a dirty byte for each card of them */
  HS_KIND_BYTES,  /* a count of bytes, then the bytes */
  HS_KIND_INTEGER /* a count of limbs, negated if the number is negative, then the magnitude, lowest limb first */
};
#define HS_RECORD_HEADER(id) HS_HEADER(id, HS_KIND_RECORD, 0)
#define HS_RECORD_LAYOUT(pointers, size) ((Word)(pointers) << 32 | (Word)(size))
#define HS_INTEGER_HEADER HS_HEADER(0, HS_KIND_INTEGER, 0)
#define HS_BOX_HEADER HS_HEADER(0, 0, 2)
#define HS_CLEAN_CELL_HEADER HS_HEADER(0, 1, 2)
#define HS_DIRTY_CELL_HEADER HS_HEADER(1, 1, 2)
/* A major collection closes a cache that alone keeps much alive: it is emptied, and ignores later writes. */
#define HS_OPEN_CACHE_HEADER (HS_HEADER(0, 1, 2) | HS_REDUCIBLE)
#define HS_CLOSED_CACHE_HEADER HS_HEADER(0, 1, 2)

/* An immediate may look young, which costs only time. */
extern Word hs_young_start, hs_young_bytes;
#define HS_IS_YOUNG(x) ((Word)(x)-hs_young_start < hs_young_bytes)

/* A key to switch on among constructors that have tags of their own. */
#define HS_TAG_OR_INDEX(x) (HS_IS_SMALL(x) ? HS_TAG_UPDATE + ((x) >> 3) : HS_TAG(x))
/* The index of a constructor whose siblings are too many for tags. */
#define HS_HEADER_INDEX(x) HS_ID(HS_FIELD(x, 0))
#define HS_INDEX(x) (HS_IS_SMALL(x) ? (x) >> 3 : HS_HEADER_INDEX(x))

typedef union {
  Word bits;
  double number;
} HsDoubleBits;
typedef union {
  uint32_t bits;
  float number;
} HsFloatBits;
#define hs_double_to_bits(x) ((HsDoubleBits){.number = (x)}.bits)
#define hs_bits_to_double(x) ((HsDoubleBits){.bits = (x)}.number)
#define hs_float_to_bits(x) ((Word)(HsFloatBits){.number = (x)}.bits)
#define hs_bits_to_float(x) ((HsFloatBits){.bits = (uint32_t)(x)}.number)

/* Allocation never collects; see Note [Polling]. */
HS_INLINE Word *hs_allocate(Word size) {
  Word *object = hs_hp;
  hs_hp = object + size;
  return object;
}

HS_INLINE Word hs_box_bits(Word bits) {
  Word *box = hs_allocate(2);
  box[0] = HS_BOX_HEADER;
  box[1] = bits;
  return (Word)box + HS_TAG_OBJECT;
}

#define HS_BOX_INT(n) (HS_LIKELY(HS_FITS_SMALL(n)) ? HS_SMALL(n) : hs_box_bits(n))
#define HS_UNBOX_INT(x) (HS_LIKELY(HS_IS_SMALL(x)) ? HS_SMALL_VALUE(x) : HS_FIELD(x, 1))
#define HS_BOX_DOUBLE(x) hs_box_bits(hs_double_to_bits(x))
#define HS_UNBOX_DOUBLE(x) hs_bits_to_double(HS_FIELD(x, 1))
#define HS_BOX_FLOAT(x) HS_SMALL(hs_float_to_bits(x))
#define HS_UNBOX_FLOAT(x) hs_bits_to_float((x) >> 3)

#endif
