/* Loops over stretches of bytes, for byte strings and texts. Those that have no counterpart in libc take a word at a
 * time. Each is given an array, an offset into it and a count. */

#include <stdint.h>
#include <string.h>

#define SLICE_ONES UINT64_C(0x0101010101010101)
#define SLICE_TOPS (SLICE_ONES << 7)

static uint64_t slice_word(const unsigned char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

/* How many bytes of a word have their top bit set. */
static int64_t slice_tops(uint64_t word) { return (int64_t)((((word & SLICE_TOPS) >> 7) * SLICE_ONES) >> 56); }

static int slice_is_trailing(unsigned char byte) { return (byte & 0xC0) == 0x80; }

/* How many characters of UTF-8 start within a word. */
static int64_t slice_starts(uint64_t word) { return slice_tops(~word | word << 1); }

/* The offset from start of the first occurrence, or the count. */
int64_t hs_find_byte(void *bytes, int64_t start, int64_t count, int64_t byte) {
  const unsigned char *text = (const unsigned char *)bytes + start, *found = memchr(text, (int)byte, (size_t)count);
  return found ? found - text : count;
}

int64_t hs_count_byte(void *bytes, int64_t start, int64_t count, int64_t byte) {
  const unsigned char *text = (const unsigned char *)bytes + start;
  int64_t found = 0, at = 0;
  for (; at + 8 <= count; at += 8) {
    uint64_t differing = slice_word(text + at) ^ (uint64_t)byte * SLICE_ONES;
    found += slice_tops(~(((differing & ~SLICE_TOPS) + ~SLICE_TOPS) | differing));
  }
  for (; at < count; at++) found += text[at] == byte;
  return found;
}

void hs_fill_slice(void *bytes, int64_t count, int64_t byte) { memset(bytes, (int)byte, (size_t)count); }

void hs_reverse_slice(void *bytes, int64_t start, int64_t count, void *target) {
  const unsigned char *text = (const unsigned char *)bytes + start;
  unsigned char *end = (unsigned char *)target + count;
  int64_t at = 0;
  for (; at + 8 <= count; at += 8) {
    uint64_t word = slice_word(text + at);
    word = (word & UINT64_C(0x00FF00FF00FF00FF)) << 8 | (word >> 8 & UINT64_C(0x00FF00FF00FF00FF));
    word = (word & UINT64_C(0x0000FFFF0000FFFF)) << 16 | (word >> 16 & UINT64_C(0x0000FFFF0000FFFF));
    word = word << 32 | word >> 32;
    memcpy(end - at - 8, &word, sizeof word);
  }
  for (; at < count; at++) end[-at - 1] = text[at];
}

/* The size of the longest start that is ASCII. */
int64_t hs_ascii_prefix(void *bytes, int64_t start, int64_t count) {
  const unsigned char *text = (const unsigned char *)bytes + start;
  int64_t at = 0;
  while (at + 8 <= count && !(slice_word(text + at) & SLICE_TOPS)) at += 8;
  while (at < count && text[at] < 0x80) at++;
  return at;
}

int64_t hs_count_characters(void *bytes, int64_t start, int64_t count) {
  const unsigned char *text = (const unsigned char *)bytes + start;
  int64_t found = 0, at = 0;
  for (; at + 8 <= count; at += 8) found += slice_starts(slice_word(text + at));
  for (; at < count; at++) found += !slice_is_trailing(text[at]);
  return found;
}

/* The offset after so many characters of UTF-8, or the count. */
int64_t hs_skip_characters(void *bytes, int64_t start, int64_t count, int64_t wanted) {
  const unsigned char *text = (const unsigned char *)bytes + start;
  int64_t at = 0;
  for (; wanted >= 8 && at + 8 <= count; at += 8) wanted -= slice_starts(slice_word(text + at));
  while (at < count && (slice_is_trailing(text[at]) || wanted-- > 0)) at++;
  return at;
}
