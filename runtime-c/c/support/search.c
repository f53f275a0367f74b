/* Finds one string of bytes in another. */

#include <stdint.h>
#include <string.h>

/* The offset from start of the first occurrence, or -1. Candidates are found by the part's last byte, which tells
 * characters of UTF-8 apart better than their first. */
int64_t hs_search_bytes(void *part_bytes, int64_t from, int64_t width, void *bytes, int64_t start, int64_t count) {
  const unsigned char *part = (const unsigned char *)part_bytes + from;
  const unsigned char *text = (const unsigned char *)bytes + start;
  if (width == 0) return 0;
  for (int64_t last = width - 1; last < count; last++) {
    const unsigned char *candidate = memchr(text + last, part[width - 1], (size_t)(count - last));
    if (!candidate) break;
    last = candidate - text;
    if (memcmp(candidate - (width - 1), part, (size_t)width - 1) == 0) return last - (width - 1);
  }
  return -1;
}
