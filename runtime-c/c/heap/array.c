/* Makes and copies arrays and byte arrays. */
#include "alert.h"
#include "large.h"
#include <string.h>

/* An array that dies in the nursery costs nothing, and its memory is used again while it is warm. */
static int is_worth_copying(Word size) {
  return size * sizeof(Word) <= HS_MAX(hs_heap.largest_nursery / 4, 32 * HS_KB);
}

static Word *allocate_array(Word kind, Word length, Word size, int is_pinned) {
  /* This keeps sizes from wrapping. */
  if (length >> 48) hs_refuse_allocation();
  Word header = HS_HEADER(0, kind, 0), *array;
  if (is_pinned || !is_worth_copying(size)) {
    array = hs_allocate_large(header, size);
  } else {
    Word uninitialised = kind == HS_KIND_ARRAY ? 2 + length : 2;
    array = hs_allocate(size);
    array[0] = header;
    memset(array + uninitialised, 0, (size - uninitialised) * sizeof(Word));
  }
  array[1] = length;
  return array;
}

Word hs_bytes_new(Word length) {
  return (Word)allocate_array(HS_KIND_BYTES, length, hs_bytes_size(length), 0) + HS_TAG_OBJECT;
}

Word hs_bytes_new_pinned(Word length) {
  return (Word)allocate_array(HS_KIND_BYTES, length, hs_bytes_size(length), 1) + HS_TAG_OBJECT;
}

/* The write barrier for a run of elements. */
static void dirty_elements(Word array, Word offset, Word count) {
  if (HS_IS_YOUNG(array)) return;
  for (Word i = offset; i < offset + count; i++) {
    if (!HS_IS_YOUNG(hs_array_read(array, i))) continue;
    hs_dirty_card(array, i);
    i |= HS_CARD_ELEMENTS - 1;
  }
}

Word hs_array_new(Word length, Word content) {
  Word array = (Word)allocate_array(HS_KIND_ARRAY, length, hs_array_size(length), 0) + HS_TAG_OBJECT;
  for (Word i = 0; i < length; i++) hs_array_read(array, i) = content;
  if (HS_IS_YOUNG(content)) dirty_elements(array, 0, length);
  return array;
}

void hs_array_copy(Word from, Word from_offset, Word to, Word to_offset, Word count) {
  memmove(&hs_array_read(to, to_offset), &hs_array_read(from, from_offset), count * sizeof(Word));
  dirty_elements(to, to_offset, count);
}

Word hs_weak_new(Word key, Word contents) {
  Word weak = (Word)allocate_array(HS_KIND_ARRAY, HS_WEAK_LENGTH, hs_array_size(HS_WEAK_LENGTH), 1) + HS_TAG_OBJECT;
  HS_FIELD(weak, 0) = HS_WEAK_HEADER;
  hs_array_copy(contents, 0, weak, 0, HS_WEAK_KEY);
  hs_array_write(weak, HS_WEAK_KEY, key);
  return weak;
}

Word hs_array_slice(Word array, Word offset, Word count) {
  Word slice = (Word)allocate_array(HS_KIND_ARRAY, count, hs_array_size(count), 0) + HS_TAG_OBJECT;
  hs_array_copy(array, offset, slice, 0, count);
  return slice;
}
