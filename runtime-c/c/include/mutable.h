/* The primitives on cells, arrays and byte arrays, and those that speak to the collector.
 *
 * Invariant: every slot outside the young generation that points into it is remembered, or lies in a dirty cell or
 * card. It lapses only during a collection. */
#ifndef HS_MUTABLE_H
#define HS_MUTABLE_H
#include "control.h"
#include "scalar.h"

HS_API void hs_dirty_cell(Word cell);

HS_INLINE Word hs_allocate_cell(Word header, Word content) {
  Word *cell = hs_allocate(2);
  cell[0] = header;
  cell[1] = content;
  return (Word)cell + HS_TAG_OBJECT;
}

#define hs_cell_new(content) hs_allocate_cell(HS_CLEAN_CELL_HEADER, content)
#define hs_cell_read(cell) HS_FIELD(cell, 1)

/* A cell is always in one of the spaces, and the old ones lie below the young. */
HS_INLINE void hs_cell_write(Word cell, Word content) {
  HS_FIELD(cell, 1) = content;
  if (cell < hs_young_start && HS_UNLIKELY(HS_FIELD(cell, 0) == HS_CLEAN_CELL_HEADER)) hs_dirty_cell(cell);
}

/* What an empty cache holds. It is safe to unbox as any scalar. */
extern const Word hs_cache_nothing[2];
#define HS_EMPTY_CACHE ((Word)hs_cache_nothing + HS_TAG_OBJECT)
#define hs_cache_new() hs_allocate_cell(HS_OPEN_CACHE_HEADER, HS_EMPTY_CACHE)
#define hs_cache_is_full(cache) (hs_cell_read(cache) != HS_EMPTY_CACHE)
HS_API void hs_cache_write(Word cache, Word content);

HS_API void hs_dirty_card(Word array, Word index);
HS_API Word hs_array_new(Word length, Word content);
HS_API Word hs_array_slice(Word array, Word offset, Word count);
HS_API void hs_array_copy(Word from, Word from_offset, Word to, Word to_offset, Word count);
HS_API Word hs_weak_new(Word key, Word contents);
#define hs_array_length(array) HS_FIELD(array, 1)
#define hs_array_read(array, index) HS_FIELD(array, 2 + (Word)(index))
#define hs_array_index hs_array_read
#define hs_array_freeze(array) (array)

HS_INLINE void hs_array_write(Word array, Word index, Word content) {
  hs_array_read(array, index) = content;
  if (HS_IS_YOUNG(content) && !HS_IS_YOUNG(array)) hs_dirty_card(array, index);
}

HS_API Word hs_bytes_new(Word length);
HS_API Word hs_bytes_new_pinned(Word length);
#define hs_bytes_length(bytes) HS_FIELD(bytes, 1)
#define hs_bytes_address(bytes) ((bytes) + 16 - HS_TAG_OBJECT)
#define hs_bytes_freeze(bytes) (bytes)
#define HS_BYTES_AT(bytes, offset) ((void *)(hs_bytes_address(bytes) + (offset)))
#define hs_bytes_read8(bytes, offset) hs_peek8(hs_bytes_address(bytes) + (offset))
#define hs_bytes_read16(bytes, offset) hs_peek16(hs_bytes_address(bytes) + (offset))
#define hs_bytes_read32(bytes, offset) hs_peek32(hs_bytes_address(bytes) + (offset))
#define hs_bytes_read64(bytes, offset) hs_peek64(hs_bytes_address(bytes) + (offset))
#define hs_bytes_index8 hs_bytes_read8
#define hs_bytes_index16 hs_bytes_read16
#define hs_bytes_index32 hs_bytes_read32
#define hs_bytes_index64 hs_bytes_read64
#define hs_bytes_write8(bytes, offset, value) hs_poke8(hs_bytes_address(bytes) + (offset), value)
#define hs_bytes_write16(bytes, offset, value) hs_poke16(hs_bytes_address(bytes) + (offset), value)
#define hs_bytes_write32(bytes, offset, value) hs_poke32(hs_bytes_address(bytes) + (offset), value)
#define hs_bytes_write64(bytes, offset, value) hs_poke64(hs_bytes_address(bytes) + (offset), value)
#define hs_bytes_compare(a, a_offset, b, b_offset, count)                                                              \
  ((Word)(Signed)HS_LIBC(memcmp)(HS_BYTES_AT(a, a_offset), HS_BYTES_AT(b, b_offset), count))
#define hs_bytes_copy(from, from_offset, to, to_offset, count)                                                         \
  HS_LIBC(memmove)(HS_BYTES_AT(to, to_offset), HS_BYTES_AT(from, from_offset), count)

/* An empty buffer's address may be null. */
HS_INLINE void hs_bytes_copy_from_address(Word address, Word to, Word offset, Word count) {
  if (count) HS_LIBC(memmove)(HS_BYTES_AT(to, offset), (const void *)address, count);
}

#define hs_same_object(a, b) ((a) == (b))
#define hs_is_evaluated(x) (HS_TAG(x) || HS_TAG(HS_AT(x, 0)))
#define hs_touch(x) (void)(x)
#define hs_barrier() (void)0
#define hs_sequence() (void)0
HS_API void hs_collect_garbage(void);
HS_API Word hs_stable_name(Word x);

#endif
