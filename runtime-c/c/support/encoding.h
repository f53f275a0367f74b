/* Text encodings, one character at a time. Hsc.IO.Encoding mirrors the enumerations. */
#ifndef HS_ENCODING_H
#define HS_ENCODING_H
#include <stddef.h>
#include <stdint.h>

/* Up to ENCODING_ASCII, an ASCII character is its own byte. From ENCODING_UTF8_BOM on, text starts with a byte order
 * mark, and then goes on in one of the others. */
typedef enum {
  ENCODING_UTF8,
  ENCODING_LATIN1,
  ENCODING_CHAR8,
  ENCODING_BINARY,
  ENCODING_ASCII,
  ENCODING_UTF16LE,
  ENCODING_UTF16BE,
  ENCODING_UTF32LE,
  ENCODING_UTF32BE,
  ENCODING_UTF8_BOM,
  ENCODING_UTF16,
  ENCODING_UTF32,
  ENCODING_COUNT
} EncodingScheme;

/* What becomes of a byte or character that the scheme does not have. */
typedef enum { ENCODING_FAIL, ENCODING_IGNORE, ENCODING_REPLACE, ENCODING_ROUND_TRIP } EncodingRecovery;

/* One direction of a stream. Its scheme changes once the byte order mark has passed. */
typedef struct {
  EncodingScheme scheme;
  EncodingRecovery recovery;
} Codec;

/* The most bytes for one character, with a byte order mark before it. */
enum { ENCODING_LONGEST = 8, ENCODING_INVALID = -1 };
/* What hs_decode gives for bytes that stand for nothing. */
#define ENCODING_NOTHING UINT32_MAX

/* Yields how many bytes it stored. */
int hs_encode(Codec *codec, uint32_t code, unsigned char *bytes);
/* Yields how many bytes the next character takes, or 0 if more must come. `is_last` says that none will. */
int hs_decode(Codec *codec, const unsigned char *bytes, size_t count, int is_last, uint32_t *code);

#endif
