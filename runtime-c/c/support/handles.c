/* Haskell's handles: buffered files with text encoding, numbered from 0 (the standard streams).
 *
 * Text crosses the boundary in batches of 32-bit code points. A negative result is a failure:
 * minus an errno, or a HandleFailure. Hsc.IO.Handle mirrors the enumerations here. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "../include/support.h"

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
  HANDLE_WOULD_BLOCK = -1012
};
enum HandleState { HANDLE_READ, HANDLE_WRITE, HANDLE_APPEND, HANDLE_BOTH, HANDLE_SEMI, HANDLE_SHUT };
enum HandleEncoding { HANDLE_UTF8, HANDLE_LATIN1, HANDLE_CHAR8, HANDLE_BINARY };
enum HandleReading { HANDLE_ANY, HANDLE_LINE, HANDLE_DELAYED, HANDLE_LOOK };
/* Buffering above HANDLE_BY_BLOCK records the block size that the program asked for. */
enum HandleBuffering { HANDLE_UNBUFFERED, HANDLE_BY_LINE, HANDLE_BY_BLOCK };
enum HandleAttribute {
  HANDLE_STATE,
  HANDLE_BUFFERING,
  HANDLE_ENCODING,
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
enum { HANDLE_CAPACITY = 1 << 15, HANDLE_LONGEST_CHARACTER = 4 };

/* Invariant: on a seekable file, at most one of the two buffers holds anything. */
typedef struct {
  int64_t attributes[HANDLE_STORED_ATTRIBUTES];
  const char *name;
  unsigned char *input, *output;
  size_t input_next, input_end, output_end;
  int regular, writes;
  dev_t device;
  ino_t inode;
} FileHandle;

static FileHandle *handle_table;
static int64_t handle_count, handle_room, handle_first_open = 3;
/* An unbuffered handle that is not a terminal is written a line at a time, unless other I/O
 * comes first. This is the one, if any, that still holds the start of a line. */
static int64_t handle_deferred = -1;
/* Whether a read reports HANDLE_WOULD_BLOCK instead of waiting, so that other threads can run. */
static int handle_never_blocks;
static struct termios handle_first_terminal;
static int handle_changed_terminal = -1;

static int handle_fd(const FileHandle *file) { return (int)file->attributes[HANDLE_DESCRIPTOR]; }

static int64_t handle_add(int fd, int64_t state, const char *name) {
  if (handle_count == handle_room) {
    FileHandle *grown = realloc(handle_table, (size_t)(2 * handle_room + 8) * sizeof *grown);
    if (!grown) return -ENOMEM;
    handle_table = grown;
    handle_room = 2 * handle_room + 8;
  }
  FileHandle *file = memset(&handle_table[handle_count], 0, sizeof *file);
  struct stat status;
  int known = fstat(fd, &status) == 0;
  file->name = name;
  file->writes = state != HANDLE_READ;
  file->regular = known && S_ISREG(status.st_mode);
  if (known) file->device = status.st_dev, file->inode = status.st_ino;
  file->attributes[HANDLE_STATE] = state;
  file->attributes[HANDLE_DESCRIPTOR] = fd;
  file->attributes[HANDLE_TERMINAL] = known && S_ISCHR(status.st_mode) && isatty(fd);
  file->attributes[HANDLE_SEEKABLE] = file->regular || (known && S_ISBLK(status.st_mode));
  file->attributes[HANDLE_BUFFERING] = file->attributes[HANDLE_TERMINAL] ? HANDLE_BY_LINE : HANDLE_BY_BLOCK;
  return handle_count++;
}

static int64_t handle_drain(FileHandle *file) {
  size_t done = 0, size = file->output_end;
  file->output_end = 0;
  while (done < size) {
    ssize_t written = write(handle_fd(file), file->output + done, size - done);
    struct pollfd request = {handle_fd(file), POLLOUT, 0};
    if (written >= 0) done += (size_t)written;
    else if (errno == EAGAIN) poll(&request, 1, -1);
    else if (errno != EINTR) return -errno;
  }
  return 0;
}

/* However the program ends, writes what it can and restores the terminal. */
static void handle_finish(void) {
  for (int64_t i = 0; i < handle_count; i++) handle_drain(&handle_table[i]);
  if (handle_changed_terminal >= 0) tcsetattr(handle_changed_terminal, TCSANOW, &handle_first_terminal);
}

static FileHandle *handle_at(int64_t handle) {
  if (handle_count == 0) {
    if (handle_add(0, HANDLE_READ, "<stdin>") < 0) abort();
    handle_add(1, HANDLE_WRITE, "<stdout>");
    handle_add(2, HANDLE_WRITE, "<stderr>");
    handle_table[2].attributes[HANDLE_BUFFERING] = HANDLE_UNBUFFERED;
    hs_before_abort = handle_finish;
    atexit(handle_finish);
  }
  return &handle_table[handle];
}

static void handle_settle_deferred(void) {
  if (handle_deferred >= 0) handle_drain(&handle_table[handle_deferred]);
  handle_deferred = -1;
}

static int64_t handle_check_open(const FileHandle *file) {
  int64_t state = file->attributes[HANDLE_STATE];
  return state == HANDLE_SHUT ? HANDLE_IS_CLOSED : state == HANDLE_SEMI ? HANDLE_IS_SEMI_CLOSED : 0;
}

/* Makes the descriptor's position the handle's own. */
static int64_t handle_synchronise(FileHandle *file) {
  off_t unread = (off_t)(file->input_end - file->input_next);
  if (unread > 0 && file->attributes[HANDLE_SEEKABLE]) {
    file->input_next = file->input_end = 0;
    if (lseek(handle_fd(file), -unread, SEEK_CUR) < 0) return -errno;
  }
  return handle_drain(file);
}

static int64_t handle_begin_write(int64_t handle) {
  FileHandle *file = handle_at(handle);
  if (handle_check_open(file)) return handle_check_open(file);
  if (file->attributes[HANDLE_STATE] == HANDLE_READ) return HANDLE_NOT_WRITABLE;
  if (!file->output && !(file->output = malloc(HANDLE_CAPACITY))) return -ENOMEM;
  if (handle_deferred != handle) handle_settle_deferred();
  return file->input_next < file->input_end ? handle_synchronise(file) : 0;
}

static int64_t handle_begin_read(int64_t handle, int delayed) {
  FileHandle *file = handle_at(handle);
  int64_t state = file->attributes[HANDLE_STATE];
  if (delayed && state == HANDLE_SHUT) return HANDLE_DELAYED_READ;
  if (!delayed && handle_check_open(file)) return handle_check_open(file);
  if (state == HANDLE_WRITE || state == HANDLE_APPEND) return HANDLE_NOT_READABLE;
  if (!file->input && !(file->input = malloc(HANDLE_CAPACITY))) return -ENOMEM;
  handle_settle_deferred();
  return handle_drain(file);
}

static int handle_poll(const FileHandle *file, int milliseconds) {
  struct pollfd request = {handle_fd(file), POLLIN, 0};
  return file->regular || poll(&request, 1, milliseconds) > 0;
}

/* Adds to the unread input. Yields how many bytes came: 0 at the end of the file. */
static int64_t handle_fill(FileHandle *file) {
  if (handle_never_blocks && !handle_poll(file, 0)) return HANDLE_WOULD_BLOCK;
  file->input_end -= file->input_next;
  memmove(file->input, file->input + file->input_next, file->input_end);
  file->input_next = 0;
  for (;;) {
    ssize_t got = read(handle_fd(file), file->input + file->input_end, HANDLE_CAPACITY - file->input_end);
    if (got >= 0) return file->input_end += (size_t)got, got;
    if (errno == EAGAIN) handle_poll(file, -1);
    else if (errno != EINTR) return -errno;
  }
}

static int64_t handle_encode(FileHandle *file, uint32_t code) {
  static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
  int64_t encoding = file->attributes[HANDLE_ENCODING];
  int trailing = encoding != HANDLE_UTF8 ? 0 : (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  if (encoding == HANDLE_UTF8 ? code >> 11 == 0x1B : encoding == HANDLE_LATIN1 && code > 0xFF)
    return HANDLE_BAD_CHARACTER;
  if (code == '\n' && file->attributes[HANDLE_CRLF_OUT]) file->output[file->output_end++] = '\r';
  file->output[file->output_end++] = (unsigned char)(leads[trailing] | code >> 6 * trailing);
  while (trailing-- > 0) file->output[file->output_end++] = (unsigned char)(0x80 | (code >> 6 * trailing & 0x3F));
  return 0;
}

/* Yields the length of the next character: 0 if its bytes have not all come. */
static int64_t handle_decode(const FileHandle *file, uint32_t *code) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  size_t available = file->input_end - file->input_next;
  const unsigned char *bytes = file->input + file->input_next;
  if (available == 0) return 0;
  *code = bytes[0];
  if (*code == '\r' && file->attributes[HANDLE_CRLF_IN])
    return available < 2 ? 0 : bytes[1] == '\n' ? (*code = '\n', 2) : 1;
  if (*code < 0x80 || file->attributes[HANDLE_ENCODING] != HANDLE_UTF8) return 1;
  if (*code < 0xC2 || *code > 0xF4) return HANDLE_BAD_BYTES;
  size_t length = *code < 0xE0 ? 2 : *code < 0xF0 ? 3 : 4;
  *code &= 0x7Fu >> length;
  for (size_t i = 1; i < length; i++) {
    if (i == available) return 0;
    if ((bytes[i] & 0xC0) != 0x80) return HANDLE_BAD_BYTES;
    *code = *code << 6 | (bytes[i] & 0x3Fu);
  }
  int valid = *code >= least[length] && *code <= 0x10FFFF && *code >> 11 != 0x1B;
  return valid ? (int64_t)length : HANDLE_BAD_BYTES;
}

/* As handle_decode, but waits for the bytes: 0 is the end of the file. */
static int64_t handle_await(FileHandle *file, uint32_t *code) {
  for (;;) {
    int64_t length = handle_decode(file, code);
    if (length != 0) return length;
    int64_t got = handle_fill(file);
    if (got < 0 || (got == 0 && file->input_next == file->input_end)) return got;
    if (got == 0) return *code == '\r' ? 1 : HANDLE_BAD_BYTES;
  }
}

static int64_t handle_set_terminal(FileHandle *file, tcflag_t flag, int enabled) {
  struct termios settings;
  if (!file->attributes[HANDLE_TERMINAL]) return 0;
  if (tcgetattr(handle_fd(file), &settings) < 0) return -errno;
  if (handle_changed_terminal < 0) handle_changed_terminal = handle_fd(file), handle_first_terminal = settings;
  settings.c_lflag = enabled ? settings.c_lflag | flag : settings.c_lflag & ~flag;
  if (flag == ICANON && !enabled) settings.c_cc[VMIN] = 1, settings.c_cc[VTIME] = 0;
  return tcsetattr(handle_fd(file), TCSANOW, &settings) < 0 ? -errno : 0;
}

/* Within one program, a regular file has many readers or one writer. */
static int handle_is_locked(const struct stat *status, int writes) {
  while (handle_first_open < handle_count && handle_table[handle_first_open].attributes[HANDLE_STATE] == HANDLE_SHUT)
    handle_first_open++;
  for (int64_t i = handle_first_open; i < handle_count; i++) {
    const FileHandle *other = &handle_table[i];
    if (other->regular && other->inode == status->st_ino && other->device == status->st_dev &&
        (writes || other->writes))
      return 1;
  }
  return 0;
}

/* Makes a handle of an open descriptor, which is closed on failure. */
int64_t hs_adopt(int64_t fd, int64_t mode, void *name) {
  handle_at(0);
  char *copy = strdup(name);
  int64_t handle = copy ? handle_add((int)fd, mode, copy) : -ENOMEM;
  if (handle < 0) free(copy), close((int)fd);
  return handle;
}

/* An `exclusive` file must be new, and is private to the user. */
int64_t hs_open(void *path, int64_t mode, int64_t exclusive) {
  static const int flags[] = {O_RDONLY, O_WRONLY | O_CREAT, O_WRONLY | O_CREAT | O_APPEND, O_RDWR | O_CREAT};
  struct stat status;
  int64_t failure = 0;
  int fd = open(path, flags[mode] | O_NOCTTY | O_CLOEXEC | (exclusive ? O_EXCL : 0), exclusive ? 0600 : 0666);
  if (fd < 0) return -errno;
  if (fstat(fd, &status) < 0) failure = -errno;
  else if (S_ISDIR(status.st_mode)) failure = HANDLE_IS_DIRECTORY;
  else if (!S_ISREG(status.st_mode)) failure = 0;
  else if (handle_is_locked(&status, mode != HANDLE_READ)) failure = HANDLE_LOCKED;
  else if (mode == HANDLE_WRITE && ftruncate(fd, 0) < 0) failure = -errno;
  return failure ? (close(fd), failure) : hs_adopt(fd, mode, path);
}

int64_t hs_close(int64_t handle) {
  FileHandle *file = handle_at(handle);
  if (file->attributes[HANDLE_STATE] == HANDLE_SHUT) return 0;
  int64_t result = handle_drain(file);
  if (close(handle_fd(file)) < 0 && result == 0) result = -errno;
  free(file->input);
  free(file->output);
  file->input = file->output = NULL;
  file->input_next = file->input_end = 0;
  file->regular = 0;
  file->attributes[HANDLE_STATE] = HANDLE_SHUT;
  return result;
}

int64_t hs_flush(int64_t handle) {
  int64_t failure = handle_begin_write(handle);
  return failure ? failure : handle_drain(&handle_table[handle]);
}

/* Checks that the handle can be written, and yields its HandleBuffering. */
int64_t hs_write_mode(int64_t handle) {
  int64_t failure = handle_begin_write(handle);
  int64_t buffering = handle_table[handle].attributes[HANDLE_BUFFERING];
  return failure ? failure : buffering < HANDLE_BY_BLOCK ? buffering : HANDLE_BY_BLOCK;
}

/* `more` says that the same string goes on in a later batch. */
int64_t hs_write_chars(int64_t handle, void *text, int64_t count, int64_t more) {
  const uint32_t *next = text, *end = next + count;
  int64_t failure = handle_begin_write(handle);
  FileHandle *file = &handle_table[handle];
  uint32_t plain = file->attributes[HANDLE_CRLF_OUT] ? 0 : 0x80;
  while (!failure && next < end) {
    unsigned char *out = file->output + file->output_end;
    unsigned char *limit = file->output + HANDLE_CAPACITY - HANDLE_LONGEST_CHARACTER;
    while (next < end && out < limit && *next < plain) *out++ = (unsigned char)*next++;
    file->output_end = (size_t)(out - file->output);
    if (out >= limit) failure = handle_drain(file);
    else if (next < end) failure = handle_encode(file, *next++);
  }
  int64_t buffering = file->attributes[HANDLE_BUFFERING];
  if (failure || buffering >= HANDLE_BY_BLOCK) return failure;
  if (count > 0 && end[-1] == '\n') return handle_drain(file);
  if (buffering == HANDLE_BY_LINE) return 0;
  if (!more || file->attributes[HANDLE_TERMINAL]) return handle_drain(file);
  handle_deferred = handle;
  return 0;
}

int64_t hs_write_bytes(int64_t handle, void *bytes, int64_t offset, int64_t count) {
  const unsigned char *next = (const unsigned char *)bytes + offset;
  int64_t failure = handle_begin_write(handle);
  FileHandle *file = &handle_table[handle];
  for (size_t left = (size_t)count; !failure && left > 0;) {
    size_t room = HANDLE_CAPACITY - file->output_end, part = left < room ? left : room;
    memcpy(file->output + file->output_end, next, part);
    file->output_end += part, next += part, left -= part;
    if (part == room) failure = handle_drain(file);
  }
  if (failure || file->attributes[HANDLE_BUFFERING] >= HANDLE_BY_BLOCK) return failure;
  return handle_drain(file);
}

/* Waits for one character, then takes those that have already come. Yields 0 at the end. */
int64_t hs_read_chars(int64_t handle, void *text, int64_t limit, int64_t how) {
  uint32_t *codes = text, last = how == HANDLE_LINE ? '\n' : UINT32_MAX;
  int64_t count = 0, length = handle_begin_read(handle, how == HANDLE_DELAYED);
  FileHandle *file = &handle_table[handle];
  if (length == 0) length = handle_await(file, codes);
  if (length <= 0 && length != HANDLE_WOULD_BLOCK && how == HANDLE_DELAYED) hs_close(handle);
  if (length <= 0) return length;
  if (how == HANDLE_LOOK) return 1;
  size_t next = file->input_next + (size_t)length;
  while (codes[count++] != last && count < limit && next < file->input_end) {
    codes[count] = file->input[next];
    length = 1;
    if (codes[count] >= 0x80 || codes[count] == '\r') {
      file->input_next = next;
      if ((length = handle_decode(file, &codes[count])) <= 0) break;
    }
    next += (size_t)length;
  }
  file->input_next = next;
  return count;
}

/* As hs_read_chars, without decoding. */
int64_t hs_read_bytes(int64_t handle, void *bytes, int64_t offset, int64_t limit, int64_t how) {
  int64_t got = handle_begin_read(handle, how == HANDLE_DELAYED);
  FileHandle *file = &handle_table[handle];
  if (got < 0 || limit == 0) return got;
  if (file->input_next == file->input_end && (got = handle_fill(file)) <= 0) {
    if (got != HANDLE_WOULD_BLOCK && how == HANDLE_DELAYED) hs_close(handle);
    return got;
  }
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
  int64_t failure = handle_begin_read(handle, 0);
  FileHandle *file = &handle_table[handle];
  if (failure) return failure;
  return file->input_next < file->input_end ||
         handle_poll(file, milliseconds > INT32_MAX ? INT32_MAX : (int)milliseconds);
}

void hs_never_block(void) { handle_never_blocks = 1; }

int64_t hs_seek(int64_t handle, int64_t origin, int64_t offset) {
  static const int origins[] = {SEEK_SET, SEEK_CUR, SEEK_END};
  FileHandle *file = handle_at(handle);
  int64_t failure = handle_check_open(file);
  if (failure) return failure;
  if (!file->attributes[HANDLE_SEEKABLE] || file->attributes[HANDLE_STATE] == HANDLE_APPEND) return HANDLE_NOT_SEEKABLE;
  if ((failure = handle_synchronise(file))) return failure;
  off_t position = lseek(handle_fd(file), (off_t)offset, origins[origin]);
  return position < 0 ? -errno : position;
}

void *hs_handle_name(int64_t handle) { return (void *)handle_at(handle)->name; }

/* Only the state and the descriptor can be asked of a handle that is not open. */
int64_t hs_handle_get(int64_t handle, int64_t attribute) {
  FileHandle *file = handle_at(handle);
  struct stat status;
  struct termios settings;
  int64_t failure = handle_check_open(file);
  if (failure && attribute != HANDLE_STATE && attribute != HANDLE_DESCRIPTOR) return failure;
  switch (attribute) {
  case HANDLE_ECHO:
    return file->attributes[HANDLE_TERMINAL] && tcgetattr(handle_fd(file), &settings) == 0 && (settings.c_lflag & ECHO);
  case HANDLE_POSITION: return hs_seek(handle, 1, 0);
  case HANDLE_SIZE:
    if (!file->regular) return HANDLE_NOT_REGULAR;
    if ((failure = handle_drain(file))) return failure;
    return fstat(handle_fd(file), &status) < 0 ? -errno : status.st_size;
  default: return file->attributes[attribute];
  }
}

/* Setting the state begins delayed reading. Setting the descriptor redirects the handle. */
int64_t hs_handle_set(int64_t handle, int64_t attribute, int64_t value) {
  FileHandle *file = handle_at(handle);
  int64_t failure = file->attributes[HANDLE_STATE] == HANDLE_SHUT ? HANDLE_IS_CLOSED : 0;
  if (failure || (failure = handle_drain(file))) return failure;
  switch (attribute) {
  case HANDLE_ECHO: return handle_set_terminal(file, ECHO, value != 0);
  case HANDLE_SIZE:
    if ((failure = handle_synchronise(file))) return failure;
    return ftruncate(handle_fd(file), (off_t)value) < 0 ? -errno : 0;
  case HANDLE_DESCRIPTOR:
    file->input_next = file->input_end = 0;
    return dup2((int)value, handle_fd(file)) < 0 ? -errno : 0;
  case HANDLE_STATE: failure = handle_begin_read(handle, 0); break;
  case HANDLE_BUFFERING:
    if (!file->writes) failure = handle_set_terminal(file, ICANON, value != HANDLE_UNBUFFERED);
    break;
  }
  if (!failure) file->attributes[attribute] = value;
  return failure;
}

/* A status below zero is a signal to die of. */
void hs_exit(int64_t status) {
  if (status < 0 && status >= -127) {
    handle_finish();
    signal((int)-status, SIG_DFL);
    raise((int)-status);
  }
  exit(status >= 0 && status <= 255 ? (int)status : 255);
}
