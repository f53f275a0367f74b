/* The file system, for the directory package. A negative result is minus an errno. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum FileKind { FILE_OTHER, FILE_FOLDER, FILE_LINK };
/* What hs_file_status can tell. System.Directory.Primitive mirrors these. */
enum FileFact { FILE_KIND, FILE_MODE, FILE_SIZE, FILE_ACCESSED, FILE_MODIFIED };

static int64_t file_result(int64_t result) { return result < 0 ? -errno : result; }

static int64_t file_nanoseconds(struct timespec time) { return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec; }

/* Stores one fact as 64 bits. */
int64_t hs_file_status(void *path, int64_t follows_links, int64_t fact, void *answer) {
  struct stat status;
  if ((follows_links ? stat(path, &status) : lstat(path, &status)) < 0) return -errno;
  int64_t facts[] = {S_ISDIR(status.st_mode)   ? FILE_FOLDER
                     : S_ISLNK(status.st_mode) ? FILE_LINK
                                               : FILE_OTHER,
                     status.st_mode & 07777, status.st_size, file_nanoseconds(status.st_atim),
                     file_nanoseconds(status.st_mtim)};
  *(int64_t *)answer = facts[fact];
  return 0;
}

int64_t hs_set_file_time(void *path, int64_t fact, int64_t seconds, int64_t nanoseconds) {
  struct timespec times[2] = {{0, UTIME_OMIT}, {0, UTIME_OMIT}};
  times[fact == FILE_MODIFIED] = (struct timespec){(time_t)seconds, (long)nanoseconds};
  return file_result(utimensat(AT_FDCWD, path, times, 0));
}

/* Whether the user may read (4), write (2) or execute (1). */
int64_t hs_may_access(void *path, int64_t how) { return access(path, how == 4 ? R_OK : how == 2 ? W_OK : X_OK) == 0; }

int64_t hs_set_file_mode(void *path, int64_t mode) { return file_result(chmod(path, (mode_t)mode)); }

int64_t hs_make_folder(void *path) { return file_result(mkdir(path, 0777)); }

int64_t hs_remove_folder(void *path) { return file_result(rmdir(path)); }

int64_t hs_enter_folder(void *path) { return file_result(chdir(path)); }

int64_t hs_remove_file(void *path) { return file_result(unlink(path)); }

int64_t hs_rename(void *from, void *to) { return file_result(rename(from, to)); }

int64_t hs_make_link(void *target, void *path) { return file_result(symlink(target, path)); }

int64_t hs_read_link(void *path, void *buffer, int64_t size) {
  return file_result(readlink(path, buffer, (size_t)size));
}

/* The functions that yield pointers yield null and set errno when they fail. The caller frees a resolved path. */
void *hs_resolve_path(void *path) { return realpath(path, NULL); }

void *hs_open_folder(void *path) { return opendir(path); }

/* After the last name, closes the folder and yields null. */
void *hs_next_name(void *folder) {
  struct dirent *entry = readdir(folder);
  if (!entry) closedir(folder);
  return entry ? entry->d_name : NULL;
}
