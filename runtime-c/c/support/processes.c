/* Child processes, for the process package. A negative result is minus an errno. */
#include "../include/support.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Stores the reading end and the writing end, as 32 bits each. Children do not inherit them. */
int64_t hs_make_pipe(void *ends) {
  int *fds = ends;
  if (pipe(fds) < 0) return -errno;
  fcntl(fds[0], F_SETFD, FD_CLOEXEC);
  fcntl(fds[1], F_SETFD, FD_CLOEXEC);
  return 0;
}

static int process_spawn(pid_t *child, char **arguments, char **environment, const int32_t *streams) {
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t restored;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; fd++) {
    if (streams[fd] < 0) posix_spawn_file_actions_addclose(&actions, fd);
    else if (streams[fd] != fd) posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
  }
  /* This program ignores SIGPIPE, and its children must not. */
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  int failure =
      posix_spawnp(child, arguments[0], &actions, &attributes, arguments, environment ? environment : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

/* Yields the child's number. A null environment or folder is inherited, and a negative stream is closed. */
int64_t hs_start_process(void *arguments, void *environment, void *folder, void *streams) {
  pid_t child = 0;
  int here = folder ? open(".", O_RDONLY | O_CLOEXEC) : -1;
  int failure =
      folder && (here < 0 || chdir(folder) < 0) ? errno : process_spawn(&child, arguments, environment, streams);
  if (here >= 0) {
    if (fchdir(here) < 0 && !failure) failure = errno;
    close(here);
  }
  return failure ? -failure : child;
}

/* Yields 0 while the child runs, which Ctrl-C may cut short; then 256 plus its exit status, or 256 minus the signal
 * that ended it. */
int64_t hs_await_process(int64_t child, int64_t blocks) {
  int status;
  pid_t ended;
  while ((ended = waitpid((pid_t)child, &status, blocks ? 0 : WNOHANG)) < 0)
    if (errno != EINTR) return -errno;
    else if (hs_due_alert(HS_MASKED_INTERRUPTIBLE)) return 0;
  return ended == 0 ? 0 : 256 + (WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
}

int64_t hs_terminate_process(int64_t child) { return kill((pid_t)child, SIGTERM) < 0 ? -errno : 0; }

/* Writes as much as a pipe has room for, which may be nothing. */
int64_t hs_feed(int64_t fd, void *bytes, int64_t count) {
  fcntl((int)fd, F_SETFL, O_NONBLOCK);
  ssize_t written = write((int)fd, bytes, (size_t)count);
  return written >= 0 ? written : errno == EAGAIN || errno == EINTR ? 0 : -errno;
}
