/* The calls of the unix package. A negative result is minus an errno. */
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is given as a path and a descriptor. In place of a descriptor, these say how to take the path. */
enum { POSIX_BY_PATH = -1, POSIX_LINK_ITSELF = -2 };

static int64_t posix_result(int64_t result) { return result < 0 ? -errno : result; }

/* Stores the facts as 64 bits each. System.Posix.Files mirrors their order. */
int64_t hs_posix_status(void *answer, void *path, int64_t fd) {
  struct stat s;
  if ((fd == POSIX_BY_PATH ? stat(path, &s) : fd == POSIX_LINK_ITSELF ? lstat(path, &s) : fstat((int)fd, &s)) < 0)
    return -errno;
  int64_t facts[] = {(int64_t)s.st_dev,   (int64_t)s.st_rdev, (int64_t)s.st_ino, s.st_mode,
                     (int64_t)s.st_nlink, s.st_uid,           s.st_gid,          s.st_size,
                     s.st_atime,          s.st_mtime,         s.st_ctime};
  memcpy(answer, facts, sizeof facts);
  return 0;
}

int64_t hs_posix_set_mode(int64_t mode, void *path, int64_t fd) {
  return posix_result(fd < 0 ? chmod(path, (mode_t)mode) : fchmod((int)fd, (mode_t)mode));
}

int64_t hs_posix_set_owner(int64_t user, int64_t group, void *path, int64_t fd) {
  if (fd >= 0) return posix_result(fchown((int)fd, (uid_t)user, (gid_t)group));
  return posix_result((fd == POSIX_BY_PATH ? chown : lchown)(path, (uid_t)user, (gid_t)group));
}

int64_t hs_posix_set_size(int64_t size, void *path, int64_t fd) {
  return posix_result(fd < 0 ? truncate(path, (off_t)size) : ftruncate((int)fd, (off_t)size));
}

int64_t hs_posix_set_mask(int64_t mask) { return umask((mode_t)mask); }

int64_t hs_posix_make_pipe(int64_t mode, void *path) { return posix_result(mkfifo(path, (mode_t)mode)); }

int64_t hs_posix_make_folder(int64_t mode, void *path) { return posix_result(mkdir(path, (mode_t)mode)); }

int64_t hs_posix_link(void *from, void *to) { return posix_result(link(from, to)); }

int64_t hs_posix_enter(int64_t fd) { return posix_result(fchdir((int)fd)); }

/* System.Posix.IO mirrors the order of the ways and of the flags. */
int64_t hs_posix_open(int64_t way, int64_t bits, int64_t mode, void *path) {
  static const int ways[] = {O_RDONLY, O_WRONLY, O_RDWR};
  static const int flags[] = {O_APPEND,   O_EXCL,  O_NOCTTY,  O_NONBLOCK,  O_TRUNC,
                              O_NOFOLLOW, O_CREAT, O_CLOEXEC, O_DIRECTORY, O_SYNC};
  int how = ways[way];
  for (size_t bit = 0; bit < sizeof flags / sizeof *flags; bit++)
    if (bits >> bit & 1) how |= flags[bit];
  return posix_result(open(path, how, (mode_t)mode));
}

int64_t hs_posix_close(int64_t fd) { return posix_result(close((int)fd)); }

int64_t hs_posix_read(int64_t fd, void *buffer, int64_t size) {
  ssize_t done;
  while ((done = read((int)fd, buffer, (size_t)size)) < 0 && errno == EINTR) continue;
  return posix_result(done);
}

int64_t hs_posix_write(int64_t fd, void *buffer, int64_t size) {
  ssize_t done;
  while ((done = write((int)fd, buffer, (size_t)size)) < 0 && errno == EINTR) continue;
  return posix_result(done);
}

int64_t hs_posix_seek(int64_t fd, int64_t origin, int64_t offset) {
  static const int origins[] = {SEEK_SET, SEEK_CUR, SEEK_END};
  return posix_result(lseek((int)fd, (off_t)offset, origins[origin]));
}

/* Stores the two ends as 64 bits each. */
int64_t hs_posix_pipe(void *answer) {
  int ends[2];
  if (pipe(ends) < 0) return -errno;
  int64_t wide[] = {ends[0], ends[1]};
  memcpy(answer, wide, sizeof wide);
  return 0;
}

/* Without a target, takes the lowest free descriptor. */
int64_t hs_posix_duplicate(int64_t fd, int64_t target) {
  return posix_result(target < 0 ? dup((int)fd) : dup2((int)fd, (int)target));
}

/* System.Posix.Primitive mirrors their order. */
int64_t hs_posix_identity(int64_t which) {
  int64_t identities[] = {getpid(), getppid(), getpgrp(), getuid(), geteuid(), getgid(), getegid()};
  return identities[which];
}

void hs_posix_exit(int64_t status) { _exit((int)status); }
