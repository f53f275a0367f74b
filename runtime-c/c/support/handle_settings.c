/* Asks and sets a handle's attributes and position. */
#include "handle_buffers.h"
#include "handle_table.h"
#include <errno.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

int64_t hs_seek(int64_t handle, int64_t origin, int64_t offset) {
  static const int origins[] = {SEEK_SET, SEEK_CUR, SEEK_END};
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = handle_check_open(file);
  if (failure) return failure;
  if (!file->attributes[HANDLE_SEEKABLE] || file->attributes[HANDLE_STATE] == HANDLE_APPEND) return HANDLE_NOT_SEEKABLE;
  if ((failure = hs_handle_synchronise(file))) return failure;
  off_t position = lseek(handle_fd(file), (off_t)offset, origins[origin]);
  return position < 0 ? -errno : position;
}

/* Only the state and the descriptor can be asked of a handle that is not open. */
int64_t hs_handle_get(int64_t handle, int64_t attribute) {
  FileHandle *file = hs_handle_at(handle);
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
    if ((failure = hs_handle_drain(file))) return failure;
    return fstat(handle_fd(file), &status) < 0 ? -errno : status.st_size;
  default: return file->attributes[attribute];
  }
}

/* Setting the state begins delayed reading. Setting the descriptor redirects the handle. */
int64_t hs_handle_set(int64_t handle, int64_t attribute, int64_t value) {
  FileHandle *file = hs_handle_at(handle);
  int64_t failure = file->attributes[HANDLE_STATE] == HANDLE_SHUT ? HANDLE_IS_CLOSED : 0;
  if (failure || (failure = hs_handle_drain(file))) return failure;
  switch (attribute) {
  case HANDLE_ECHO: return hs_handle_set_terminal(file, ECHO, value != 0);
  case HANDLE_SIZE:
    if ((failure = hs_handle_synchronise(file))) return failure;
    return ftruncate(handle_fd(file), (off_t)value) < 0 ? -errno : 0;
  case HANDLE_DESCRIPTOR:
    file->input_next = file->input_end = 0;
    return dup2((int)value, handle_fd(file)) < 0 ? -errno : 0;
  case HANDLE_STATE: failure = handle_check_readable(file); break;
  case HANDLE_ENCODING:
    file->decoder = file->encoder =
        (Codec){(EncodingScheme)(value % ENCODING_COUNT), (EncodingRecovery)(value / ENCODING_COUNT)};
    break;
  case HANDLE_BUFFERING:
    if (!file->writes) failure = hs_handle_set_terminal(file, ICANON, value != HANDLE_UNBUFFERED);
    break;
  }
  if (!failure) file->attributes[attribute] = value;
  return failure;
}
