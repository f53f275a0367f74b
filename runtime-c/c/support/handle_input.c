/* Reads text, which goes in batches of 32-bit code points, and bytes. */
#include "handle_buffers.h"
#include "handle_output.h"
#include "handle_table.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int64_t handle_begin_read(FileHandle *file, int64_t how) {
  if (how == HANDLE_DELAYED && file->attributes[HANDLE_STATE] == HANDLE_SHUT) return HANDLE_DELAYED_READ;
  if (how != HANDLE_DELAYED && handle_check_readable(file)) return handle_check_readable(file);
  if (!file->input && !(file->input = malloc(HANDLE_CAPACITY))) return -ENOMEM;
  hs_settle_deferred_output();
  return file->output_end ? hs_handle_drain(file) : 0;
}

/* Delayed reading closes the handle at the end of the file, or on an error. */
static int64_t handle_end_without_input(int64_t handle, int64_t how, int64_t result) {
  if (how == HANDLE_DELAYED && result != HANDLE_AWAIT_INPUT && result != HANDLE_AWAIT_ROOM) hs_close(handle);
  return result;
}

static int handle_decode_at(FileHandle *file, size_t start, int is_last, uint32_t *code) {
  return hs_decode(&file->decoder, file->input + start, file->input_end - start, is_last, code);
}

/* Yields the length of the next character: 0 if its bytes have not all come. */
static int64_t handle_decode(FileHandle *file, int is_last, uint32_t *code) {
  int length;
  while ((length = handle_decode_at(file, file->input_next, is_last, code)) > 0 && *code == ENCODING_NOTHING)
    file->input_next += (size_t)length;
  if (length <= 0) return length < 0 ? HANDLE_BAD_BYTES : 0;
  if (*code != '\r' || !file->attributes[HANDLE_CRLF_IN]) return length;
  uint32_t following;
  int rest = handle_decode_at(file, file->input_next + (size_t)length, is_last, &following);
  if (rest > 0 && following == '\n') return *code = '\n', length + rest;
  return rest == 0 && !is_last ? 0 : length;
}

/* As handle_decode, but waits for the bytes: 0 is the end of the file. */
static int64_t handle_await(FileHandle *file, uint32_t *code) {
  for (;;) {
    int64_t length = handle_decode(file, 0, code);
    if (length != 0) return length;
    int64_t got = hs_handle_fill(file);
    if (got <= 0) return got < 0 ? got : handle_decode(file, 1, code);
  }
}

/* Waits for one character, then takes those that have already come. Yields 0 at the end. */
int64_t hs_read_chars(int64_t handle, void *text, int64_t limit, int64_t how) {
  uint32_t *codes = text, last = how == HANDLE_LINE ? '\n' : UINT32_MAX;
  FileHandle *file = hs_handle_at(handle);
  int64_t count = 0, length = handle_begin_read(file, how);
  if (length == 0) length = handle_await(file, codes);
  if (length <= 0) return handle_end_without_input(handle, how, length);
  if (how == HANDLE_LOOK) return 1;
  uint32_t plain = file->decoder.scheme > ENCODING_ASCII ? 0 : 0x80;
  size_t next = file->input_next + (size_t)length;
  while (codes[count++] != last && count < limit && next < file->input_end) {
    codes[count] = file->input[next];
    length = 1;
    if (codes[count] >= plain || codes[count] == '\r') {
      file->input_next = next;
      length = handle_decode(file, 0, &codes[count]);
      next = file->input_next;
      if (length <= 0) break;
    }
    next += (size_t)length;
  }
  file->input_next = next;
  return count;
}

/* As hs_read_chars, without decoding. */
int64_t hs_read_bytes(int64_t handle, void *bytes, int64_t offset, int64_t limit, int64_t how) {
  FileHandle *file = hs_handle_at(handle);
  int64_t got = handle_begin_read(file, how);
  if (got < 0 || limit == 0) return got;
  if (file->input_next == file->input_end && (got = hs_handle_fill(file)) <= 0)
    return handle_end_without_input(handle, how, got);
  const unsigned char *start = file->input + file->input_next;
  size_t count = file->input_end - file->input_next;
  if ((int64_t)count > limit) count = (size_t)limit;
  const unsigned char *newline = how == HANDLE_LINE ? memchr(start, '\n', count) : NULL;
  if (newline) count = (size_t)(newline - start) + 1;
  memcpy((unsigned char *)bytes + offset, start, count);
  if (how != HANDLE_LOOK) file->input_next += count;
  return (int64_t)count;
}

/* Whether a read would answer within the time. A negative time has no limit. */
int64_t hs_input_ready(int64_t handle, int64_t milliseconds) {
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_begin_read(file, HANDLE_ANY);
  if (failure || file->input_next < file->input_end) return failure ? failure : 1;
  return hs_handle_poll(file, milliseconds > INT32_MAX ? INT32_MAX : (int)milliseconds);
}
