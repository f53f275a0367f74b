/* Haskell's handles: buffered files with text encoding, numbered from 0 (the standard streams).
 *
 * A negative result is a failure: minus an errno, or a HandleFailure. Hsc.IO.Handle mirrors the enumerations here. */
#ifndef HS_HANDLE_H
#define HS_HANDLE_H
#include "encoding.h"
#include <sys/types.h>

enum HandleFailure {
  HANDLE_IS_CLOSED = -1001,
  HANDLE_IS_SEMI_CLOSED = -1002,
  HANDLE_NOT_READABLE = -1003,
  HANDLE_NOT_WRITABLE = -1004,
  HANDLE_NOT_SEEKABLE = -1005,
  HANDLE_DELAYED_READ = -1006,
  HANDLE_BAD_BYTES = -1007,
  HANDLE_BAD_CHARACTER = -1008,
  HANDLE_LOCKED = -1009,
  HANDLE_IS_DIRECTORY = -1010,
  HANDLE_NOT_REGULAR = -1011,
  /* Nothing has been done. The caller is to wait until the descriptor is ready, and then call again. */
  HANDLE_AWAIT_INPUT = -1012,
  HANDLE_AWAIT_ROOM = -1013,
  /* All has been taken, but the caller is to flush it. */
  HANDLE_BACKLOG = -1014
};
enum HandleState { HANDLE_READ, HANDLE_WRITE, HANDLE_APPEND, HANDLE_BOTH, HANDLE_SEMI, HANDLE_SHUT };
enum HandleReading { HANDLE_ANY, HANDLE_LINE, HANDLE_DELAYED, HANDLE_LOOK };
/* Buffering above HANDLE_BY_BLOCK records the block size that the program asked for. */
enum HandleBuffering { HANDLE_UNBUFFERED, HANDLE_BY_LINE, HANDLE_BY_BLOCK };
enum HandleAttribute {
  HANDLE_STATE,
  HANDLE_BUFFERING,
  HANDLE_ENCODING, /* the scheme, plus ENCODING_COUNT times the recovery */
  HANDLE_CRLF_IN,
  HANDLE_CRLF_OUT,
  HANDLE_DESCRIPTOR,
  HANDLE_TERMINAL,
  HANDLE_SEEKABLE,
  HANDLE_STORED_ATTRIBUTES,
  HANDLE_ECHO = HANDLE_STORED_ATTRIBUTES,
  HANDLE_POSITION,
  HANDLE_SIZE
};
enum { HANDLE_CAPACITY = 1 << 15 };

/* Invariant: on a seekable file, at most one of the two buffers holds anything. */
typedef struct {
  int64_t attributes[HANDLE_STORED_ATTRIBUTES];
  const char *name;
  Codec decoder, encoder;
  unsigned char *input, *output;
  size_t input_next, input_end;
  /* The output buffer outgrows HANDLE_CAPACITY only to hold a backlog. */
  size_t output_next, output_end, output_capacity;
  int has_backlog, regular, writes;
  dev_t device;
  ino_t inode;
} FileHandle;

static inline HS_UNUSED int handle_fd(const FileHandle *file) { return (int)file->attributes[HANDLE_DESCRIPTOR]; }

static inline HS_UNUSED int64_t handle_check_open(const FileHandle *file) {
  int64_t state = file->attributes[HANDLE_STATE];
  return state == HANDLE_SHUT ? HANDLE_IS_CLOSED : state == HANDLE_SEMI ? HANDLE_IS_SEMI_CLOSED : 0;
}

static inline HS_UNUSED int64_t handle_check_readable(const FileHandle *file) {
  int64_t state = file->attributes[HANDLE_STATE];
  return state == HANDLE_WRITE || state == HANDLE_APPEND ? HANDLE_NOT_READABLE : handle_check_open(file);
}

#endif
