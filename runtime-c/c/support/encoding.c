/* UTF-8, UTF-16, UTF-32 and the encodings of one byte. */
#include "encoding.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD, LAST_CODE_POINT = 0x10FFFF };
enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, FIRST_PAIRED = 0x10000 };

static int is_surrogate(uint32_t code) { return code >> 11 == HIGH_SURROGATES >> 11; }

static int unit_width(EncodingScheme scheme) {
  return scheme <= ENCODING_ASCII ? 1 : scheme <= ENCODING_UTF16BE ? 2 : 4;
}

static int unit_shift(EncodingScheme scheme, int byte) {
  return 8 * (scheme == ENCODING_UTF16LE || scheme == ENCODING_UTF32LE ? byte : unit_width(scheme) - 1 - byte);
}

static int put_unit(EncodingScheme scheme, uint32_t unit, unsigned char *bytes) {
  for (int i = 0; i < unit_width(scheme); i++) bytes[i] = (unsigned char)(unit >> unit_shift(scheme, i));
  return unit_width(scheme);
}

static uint32_t get_unit(EncodingScheme scheme, const unsigned char *bytes) {
  uint32_t unit = 0;
  for (int i = 0; i < unit_width(scheme); i++) unit |= (uint32_t)bytes[i] << unit_shift(scheme, i);
  return unit;
}

/* The scheme that follows a byte order mark that is written, or that is missing. */
static EncodingScheme usual_scheme(EncodingScheme marked) {
  return marked == ENCODING_UTF16 ? ENCODING_UTF16BE : marked == ENCODING_UTF32 ? ENCODING_UTF32BE : ENCODING_UTF8;
}

static int encode_utf8(uint32_t code, unsigned char *bytes) {
  static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
  int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  bytes[0] = (unsigned char)(leads[trailing] | code >> 6 * trailing);
  for (int i = 1; i <= trailing; i++) bytes[i] = (unsigned char)(0x80 | (code >> 6 * (trailing - i) & 0x3F));
  return 1 + trailing;
}

static int encode_exactly(EncodingScheme scheme, uint32_t code, unsigned char *bytes) {
  if (scheme == ENCODING_CHAR8 || scheme == ENCODING_BINARY) return put_unit(scheme, code, bytes);
  uint32_t last = scheme == ENCODING_ASCII ? 0x7F : scheme == ENCODING_LATIN1 ? 0xFF : LAST_CODE_POINT;
  if (code > last || is_surrogate(code)) return ENCODING_INVALID;
  if (scheme == ENCODING_UTF8) return encode_utf8(code, bytes);
  if (unit_width(scheme) != 2 || code < FIRST_PAIRED) return put_unit(scheme, code, bytes);
  put_unit(scheme, HIGH_SURROGATES + ((code - FIRST_PAIRED) >> 10), bytes);
  return 2 + put_unit(scheme, LOW_SURROGATES + (code & 0x3FF), bytes + 2);
}

int hs_encode(Codec *codec, uint32_t code, unsigned char *bytes) {
  if (codec->scheme >= ENCODING_UTF8_BOM) {
    codec->scheme = usual_scheme(codec->scheme);
    int mark = encode_exactly(codec->scheme, BYTE_ORDER_MARK, bytes), length = hs_encode(codec, code, bytes + mark);
    return length < 0 ? length : mark + length;
  }
  int length = encode_exactly(codec->scheme, code, bytes);
  if (length >= 0) return length;
  switch (codec->recovery) {
  case ENCODING_IGNORE: return 0;
  case ENCODING_REPLACE: return encode_exactly(codec->scheme, '?', bytes);
  case ENCODING_ROUND_TRIP: return code - LOW_SURROGATES - 0x80 < 0x80 ? put_unit(ENCODING_CHAR8, code, bytes) : length;
  default: return length;
  }
}

static int decode_utf8(const unsigned char *bytes, size_t count, uint32_t *code) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  if (*code < 0xC2 || *code > 0xF4) return ENCODING_INVALID;
  size_t length = *code < 0xE0 ? 2 : *code < 0xF0 ? 3 : 4;
  *code &= 0x7Fu >> length;
  for (size_t i = 1; i < length; i++) {
    if (i == count) return 0;
    if ((bytes[i] & 0xC0) != 0x80) return ENCODING_INVALID;
    *code = *code << 6 | (bytes[i] & 0x3Fu);
  }
  return *code >= least[length] && *code <= LAST_CODE_POINT && !is_surrogate(*code) ? (int)length : ENCODING_INVALID;
}

static int decode_exactly(EncodingScheme scheme, const unsigned char *bytes, size_t count, uint32_t *code) {
  int width = unit_width(scheme);
  if (count < (size_t)width) return 0;
  *code = get_unit(scheme, bytes);
  if (*code >= 0x80 && scheme == ENCODING_UTF8) return decode_utf8(bytes, count, code);
  if (*code > (scheme == ENCODING_ASCII ? 0x7F : LAST_CODE_POINT)) return ENCODING_INVALID;
  if (!is_surrogate(*code)) return width;
  if (width != 2 || *code >= LOW_SURROGATES) return ENCODING_INVALID;
  if (count < 4) return 0;
  uint32_t low = get_unit(scheme, bytes + 2) - LOW_SURROGATES;
  *code = FIRST_PAIRED + ((*code - HIGH_SURROGATES) << 10) + low;
  return low < 0x400 ? 4 : ENCODING_INVALID;
}

static int decode_start(Codec *codec, const unsigned char *bytes, size_t count, int is_last, uint32_t *code) {
  EncodingScheme usual = usual_scheme(codec->scheme);
  EncodingScheme reversed = usual == ENCODING_UTF8 ? usual : (EncodingScheme)(usual - 1);
  if (decode_exactly(usual, bytes, count, code) == 0 && !(is_last && count)) return 0;
  int is_reversed = decode_exactly(reversed, bytes, count, code) > 0 && *code == BYTE_ORDER_MARK;
  codec->scheme = is_reversed ? reversed : usual;
  int length = hs_decode(codec, bytes, count, is_last, code);
  if (length > 0 && *code == BYTE_ORDER_MARK) *code = ENCODING_NOTHING;
  return length;
}

int hs_decode(Codec *codec, const unsigned char *bytes, size_t count, int is_last, uint32_t *code) {
  if (codec->scheme >= ENCODING_UTF8_BOM) return decode_start(codec, bytes, count, is_last, code);
  int length = decode_exactly(codec->scheme, bytes, count, code);
  if (length > 0 || (length == 0 && !(is_last && count))) return length;
  switch (codec->recovery) {
  case ENCODING_IGNORE: *code = ENCODING_NOTHING; return 1;
  case ENCODING_REPLACE: *code = REPLACEMENT_CHARACTER; return 1;
  case ENCODING_ROUND_TRIP: *code = bytes[0] < 0x80 ? bytes[0] : LOW_SURROGATES + (uint32_t)bytes[0]; return 1;
  default: return ENCODING_INVALID;
  }
}
