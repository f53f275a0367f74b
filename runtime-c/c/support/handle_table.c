/* Opens and closes handles, and finishes them when the program ends. */
#include "handle_table.h"

#include "../include/support.h"
#include "handle_buffers.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

static FileHandle *handle_table;
static int64_t handle_count, handle_room, handle_first_open = 3;
static struct termios handle_first_terminal;
static int handle_changed_terminal = -1;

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
  if (known) {
    file->device = status.st_dev;
    file->inode = status.st_ino;
  }
  file->attributes[HANDLE_STATE] = state;
  file->attributes[HANDLE_DESCRIPTOR] = fd;
  file->attributes[HANDLE_TERMINAL] = known && S_ISCHR(status.st_mode) && isatty(fd);
  file->attributes[HANDLE_SEEKABLE] = file->regular || (known && S_ISBLK(status.st_mode));
  file->attributes[HANDLE_BUFFERING] = file->attributes[HANDLE_TERMINAL] ? HANDLE_BY_LINE : HANDLE_BY_BLOCK;
  return handle_count++;
}

/* However the program ends, writes what it can and restores the terminal. A backlog on a pipe of the program's own is
 * dropped: its writer has given up or is about to end, and its reader may be the program itself. */
static const char *handle_finish(void) {
  const char *unwritten = NULL;
  int reason = 0;
  for (int64_t i = 0; i < handle_count; i++) {
    FileHandle *file = &handle_table[i];
    int64_t failure = i <= STDERR_FILENO || !file->has_backlog ? hs_handle_drain_finally(file) : 0;
    if (failure && failure != -EPIPE) {
      unwritten = file->name;
      reason = (int)-failure;
    }
  }
  if (handle_changed_terminal >= 0) tcsetattr(handle_changed_terminal, TCSANOW, &handle_first_terminal);
  errno = reason;
  return unwritten;
}

/* Foreign code may call `exit` itself. */
static void handle_finish_at_exit(void) { handle_finish(); }

FileHandle *hs_handle_at(int64_t handle) {
  if (handle_count == 0) {
    if (handle_add(0, HANDLE_READ, "<stdin>") < 0) abort();
    handle_add(1, HANDLE_WRITE, "<stdout>");
    handle_add(2, HANDLE_WRITE, "<stderr>");
    handle_table[2].attributes[HANDLE_BUFFERING] = HANDLE_UNBUFFERED;
    hs_finish_output = handle_finish;
    atexit(handle_finish_at_exit);
  }
  return &handle_table[handle];
}

int64_t hs_handle_set_terminal(FileHandle *file, unsigned long flag, int enabled) {
  struct termios settings;
  if (!file->attributes[HANDLE_TERMINAL]) return 0;
  if (tcgetattr(handle_fd(file), &settings) < 0) return -errno;
  if (handle_changed_terminal < 0) {
    handle_changed_terminal = handle_fd(file);
    handle_first_terminal = settings;
  }
  settings.c_lflag = (tcflag_t)(enabled ? settings.c_lflag | flag : settings.c_lflag & ~flag);
  if (flag == ICANON && !enabled) {
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
  }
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

/* The copy holds no lock on the file. */
static void handle_copy_settings(FileHandle *to, const FileHandle *from) {
  int fd = handle_fd(to);
  memmove(to->attributes, from->attributes, sizeof to->attributes);
  to->attributes[HANDLE_DESCRIPTOR] = fd;
  to->decoder = from->decoder, to->encoder = from->encoder;
  to->regular = from->regular, to->writes = from->writes;
  to->inode = 0;
}

/* Makes a handle of an open descriptor, which is closed on failure. */
int64_t hs_adopt(int64_t fd, int64_t mode, void *name) {
  hs_handle_at(0);
  char *copy = strdup(name);
  int64_t handle = copy ? handle_add((int)fd, mode, copy) : -ENOMEM;
  if (handle < 0) {
    free(copy);
    close((int)fd);
  }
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

/* Makes another handle on the same open file, with a buffer of its own and the same settings. */
int64_t hs_duplicate(int64_t handle) {
  FileHandle *file = hs_handle_at(handle), original = *file;
  int64_t failure = handle_check_open(file);
  if (failure || (failure = hs_handle_synchronise(file))) return failure;
  int fd = fcntl(handle_fd(file), F_DUPFD_CLOEXEC, 0);
  int64_t copy = fd < 0 ? -errno : hs_adopt(fd, file->attributes[HANDLE_STATE], (void *)file->name);
  if (copy >= 0) handle_copy_settings(&handle_table[copy], &original);
  return copy;
}

/* Makes a handle, even a closed one, stand for another's open file. It keeps its descriptor if it has one. */
int64_t hs_duplicate_to(int64_t source, int64_t handle) {
  FileHandle *from = hs_handle_at(source), *to = hs_handle_at(handle);
  int64_t failure = handle_check_open(from);
  if (failure || (failure = hs_handle_synchronise(from)) || (failure = hs_handle_drain(to))) return failure;
  int has_descriptor = to->attributes[HANDLE_STATE] != HANDLE_SHUT || handle <= STDERR_FILENO;
  int fd = has_descriptor ? dup2(handle_fd(from), handle_fd(to)) : fcntl(handle_fd(from), F_DUPFD_CLOEXEC, 0);
  if (fd < 0) return -errno;
  to->input_next = to->input_end = 0;
  to->attributes[HANDLE_DESCRIPTOR] = fd;
  handle_copy_settings(to, from);
  return 0;
}

int64_t hs_close(int64_t handle) {
  FileHandle *file = hs_handle_at(handle);
  if (file->attributes[HANDLE_STATE] == HANDLE_SHUT) return 0;
  int64_t result = hs_handle_drain(file);
  if (result == HANDLE_AWAIT_ROOM) return result;
  if (close(handle_fd(file)) < 0 && result == 0) result = -errno;
  free(file->input);
  free(file->output);
  file->input = file->output = NULL;
  file->input_next = file->input_end = file->output_capacity = 0;
  file->regular = 0;
  file->attributes[HANDLE_STATE] = HANDLE_SHUT;
  return result;
}

void *hs_handle_name(int64_t handle) { return (void *)hs_handle_at(handle)->name; }
