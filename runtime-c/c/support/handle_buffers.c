/* The system calls that may have to wait. They leave that to the library if it has other threads to run, or an alert
 * to raise. */
#include "handle_buffers.h"

#include "../include/support.h"
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int handle_never_blocks;

void hs_never_block(void) { handle_never_blocks = 1; }

static int handle_may_block(void) { return !handle_never_blocks && !hs_due_alert(HS_MASKED_INTERRUPTIBLE); }

static int handle_is_ready(const FileHandle *file, short event, int milliseconds) {
  struct pollfd request = {handle_fd(file), event, 0};
  return file->regular || poll(&request, 1, milliseconds) > 0;
}

static int64_t handle_write_out(FileHandle *file, int must_finish) {
  int64_t failure = 0;
  while (!failure && file->output_next < file->output_end) {
    size_t size = file->output_end - file->output_next;
    if (!must_finish && !file->regular && !handle_may_block()) {
      if ((file->has_backlog = !handle_is_ready(file, POLLOUT, 0))) return HANDLE_AWAIT_ROOM;
      /* A pipe that is ready has room for this much. */
      if (size > PIPE_BUF) size = PIPE_BUF;
    }
    ssize_t written = write(handle_fd(file), file->output + file->output_next, size);
    if (written >= 0) file->output_next += (size_t)written;
    else if (errno == EAGAIN) handle_is_ready(file, POLLOUT, -1);
    else if (errno != EINTR) failure = -errno;
  }
  file->output_next = file->output_end = 0;
  file->has_backlog = 0;
  return failure;
}

static int64_t handle_resize_output(FileHandle *file, size_t capacity) {
  unsigned char *resized = realloc(file->output, capacity);
  if (!resized) return -ENOMEM;
  file->output = resized;
  file->output_capacity = capacity;
  return 0;
}

int64_t hs_handle_drain(FileHandle *file) {
  int64_t failure = handle_write_out(file, 0);
  return failure || file->output_capacity <= HANDLE_CAPACITY ? failure : handle_resize_output(file, HANDLE_CAPACITY);
}

int64_t hs_handle_drain_finally(FileHandle *file) { return handle_write_out(file, 1); }

int64_t hs_handle_make_room(FileHandle *file) {
  int64_t failure = file->output ? hs_handle_drain(file) : handle_resize_output(file, HANDLE_CAPACITY);
  return failure == HANDLE_AWAIT_ROOM ? handle_resize_output(file, 2 * file->output_capacity) : failure;
}

int64_t hs_handle_fill(FileHandle *file) {
  file->input_end -= file->input_next;
  memmove(file->input, file->input + file->input_next, file->input_end);
  file->input_next = 0;
  for (;;) {
    if (!handle_may_block() && !handle_is_ready(file, POLLIN, 0)) return HANDLE_AWAIT_INPUT;
    ssize_t got = read(handle_fd(file), file->input + file->input_end, HANDLE_CAPACITY - file->input_end);
    if (got >= 0) {
      file->input_end += (size_t)got;
      return got;
    }
    if (errno == EAGAIN) handle_is_ready(file, POLLIN, -1);
    else if (errno != EINTR) return -errno;
  }
}

int64_t hs_handle_poll(const FileHandle *file, int milliseconds) {
  if (handle_is_ready(file, POLLIN, handle_may_block() ? milliseconds : 0)) return 1;
  return milliseconds == 0 || handle_may_block() ? 0 : HANDLE_AWAIT_INPUT;
}

int64_t hs_handle_synchronise(FileHandle *file) {
  off_t unread = (off_t)(file->input_end - file->input_next);
  if (unread > 0 && file->attributes[HANDLE_SEEKABLE]) {
    file->input_next = file->input_end = 0;
    if (lseek(handle_fd(file), -unread, SEEK_CUR) < 0) return -errno;
  }
  return hs_handle_drain(file);
}
