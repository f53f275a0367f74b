/* Writes text, which comes in batches of 32-bit code points, and bytes. */
#include "handle_output.h"

#include "handle_buffers.h"
#include "handle_table.h"
#include <string.h>

static int64_t handle_deferred = -1;

void hs_settle_deferred_output(void) {
  if (handle_deferred >= 0) hs_handle_drain(hs_handle_at(handle_deferred));
  handle_deferred = -1;
}

static int64_t handle_begin_write(int64_t handle, FileHandle *file) {
  if (handle_check_open(file)) return handle_check_open(file);
  if (file->attributes[HANDLE_STATE] == HANDLE_READ) return HANDLE_NOT_WRITABLE;
  if (handle_deferred >= 0 && handle_deferred != handle) hs_settle_deferred_output();
  int64_t failure = file->input_next < file->input_end || file->has_backlog ? hs_handle_synchronise(file) : 0;
  return failure || file->output ? failure : hs_handle_make_room(file);
}

static int64_t handle_end_write(FileHandle *file, int must_drain) {
  int64_t failure = must_drain ? hs_handle_drain(file) : 0;
  return file->has_backlog ? HANDLE_BACKLOG : failure;
}

int64_t hs_flush(int64_t handle) {
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_begin_write(handle, file);
  return failure ? failure : hs_handle_drain(file);
}

/* Checks that the handle can be written, and yields its HandleBuffering. */
int64_t hs_write_mode(int64_t handle) {
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_begin_write(handle, file), buffering = file->attributes[HANDLE_BUFFERING];
  return failure ? failure : buffering < HANDLE_BY_BLOCK ? buffering : HANDLE_BY_BLOCK;
}

static int64_t handle_put(FileHandle *file, uint32_t code) {
  int length = hs_encode(&file->encoder, code, file->output + file->output_end);
  if (length < 0) return HANDLE_BAD_CHARACTER;
  file->output_end += (size_t)length;
  return 0;
}

/* `more` says that the same string goes on in a later batch. */
int64_t hs_write_chars(int64_t handle, void *text, int64_t count, int64_t more) {
  const uint32_t *next = text, *end = next + count;
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_begin_write(handle, file), has_crlf = file->attributes[HANDLE_CRLF_OUT];
  while (!failure && next < end) {
    uint32_t plain = has_crlf || file->encoder.scheme > ENCODING_ASCII ? 0 : 0x80;
    unsigned char *out = file->output + file->output_end;
    unsigned char *limit = file->output + file->output_capacity - 2 * ENCODING_LONGEST;
    while (next < end && out < limit && *next < plain) *out++ = (unsigned char)*next++;
    file->output_end = (size_t)(out - file->output);
    if (out >= limit) {
      failure = hs_handle_make_room(file);
    } else if (next < end) {
      if (has_crlf && *next == '\n') handle_put(file, '\r');
      failure = handle_put(file, *next++);
    }
  }
  if (failure) return failure;
  int64_t buffering = file->attributes[HANDLE_BUFFERING];
  int is_due = buffering < HANDLE_BY_BLOCK && count > 0 && end[-1] == '\n';
  if (buffering == HANDLE_UNBUFFERED && (!more || file->attributes[HANDLE_TERMINAL])) is_due = 1;
  if (buffering == HANDLE_UNBUFFERED && !is_due) handle_deferred = handle;
  return handle_end_write(file, is_due);
}

int64_t hs_write_bytes(int64_t handle, void *bytes, int64_t offset, int64_t count) {
  const unsigned char *next = (const unsigned char *)bytes + offset;
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_begin_write(handle, file);
  for (size_t left = (size_t)count; !failure && left > 0;) {
    size_t room = file->output_capacity - file->output_end, part = left < room ? left : room;
    memcpy(file->output + file->output_end, next, part);
    file->output_end += part, next += part, left -= part;
    if (part == room) failure = hs_handle_make_room(file);
  }
  return failure ? failure : handle_end_write(file, file->attributes[HANDLE_BUFFERING] < HANDLE_BY_BLOCK);
}
