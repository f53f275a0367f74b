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

/* A negative stream is closed, and a negative group or user is inherited. */
typedef struct {
  int64_t streams[3], closes_others, starts_group, starts_session, group, user;
} ProcessSettings;

/* While so many children have been left Ctrl-C and Ctrl-\, this program ignores both. */
static int process_delegates;

void hs_delegate_interrupts(int64_t change) {
  static struct sigaction interrupt, quit;
  struct sigaction ignore = {.sa_handler = SIG_IGN};
  if (change > 0 && process_delegates++ == 0) {
    sigaction(SIGINT, &ignore, &interrupt);
    sigaction(SIGQUIT, &ignore, &quit);
  } else if (change < 0 && --process_delegates == 0) {
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGQUIT, &quit, NULL);
  }
}

/* Runs in a forked child, and returns only if it fails. */
static void process_become(char **arguments, char **environment, const ProcessSettings *settings, int report) {
  for (int fd = 0; fd < 3; fd++) {
    if (settings->streams[fd] < 0) close(fd);
    else if (dup2((int)settings->streams[fd], fd) < 0) return;
  }
  for (long fd = 3, limit = settings->closes_others ? sysconf(_SC_OPEN_MAX) : 0; fd < limit; fd++)
    if (fd != report) close((int)fd);
  signal(SIGPIPE, SIG_DFL);
  if (process_delegates) {
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
  }
  if (settings->starts_session ? setsid() < 0 : settings->starts_group && setpgid(0, 0) < 0) return;
  if (settings->group >= 0 && setgid((gid_t)settings->group) < 0) return;
  if (settings->user >= 0 && setuid((uid_t)settings->user) < 0) return;
  if (environment) environ = environment;
  execvp(arguments[0], arguments);
}

/* For what posix_spawn cannot do. The child reports a failure through a pipe that its exec would close. */
static int process_fork(pid_t *child, char **arguments, char **environment, const ProcessSettings *settings) {
  int report[2], failure = (int)-hs_make_pipe(report);
  if (failure) return failure;
  *child = fork();
  if (*child == 0) {
    process_become(arguments, environment, settings, report[1]);
    failure = errno;
    _exit(write(report[1], &failure, sizeof failure) < 0 ? 126 : 127);
  }
  if (*child < 0) failure = errno;
  close(report[1]);
  while (read(report[0], &failure, sizeof failure) < 0 && errno == EINTR) continue;
  close(report[0]);
  if (failure && *child > 0) waitpid(*child, NULL, 0);
  return failure;
}

static int process_spawn(pid_t *child, char **arguments, char **environment, const ProcessSettings *settings) {
  if (settings->closes_others || settings->starts_session || settings->group >= 0 || settings->user >= 0)
    return process_fork(child, arguments, environment, settings);
  const int64_t *streams = settings->streams;
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t restored;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd < 3; fd++) {
    if (streams[fd] < 0) posix_spawn_file_actions_addclose(&actions, fd);
    else if (streams[fd] != fd) posix_spawn_file_actions_adddup2(&actions, (int)streams[fd], fd);
  }
  /* This program ignores SIGPIPE, and its children must not. */
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  if (process_delegates) {
    sigaddset(&restored, SIGINT);
    sigaddset(&restored, SIGQUIT);
  }
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes,
                           (short)(POSIX_SPAWN_SETSIGDEF | (settings->starts_group ? POSIX_SPAWN_SETPGROUP : 0)));
  int failure =
      posix_spawnp(child, arguments[0], &actions, &attributes, arguments, environment ? environment : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

/* Yields the child's number. A null environment or folder is inherited. */
int64_t hs_start_process(void *arguments, void *environment, void *folder, void *settings) {
  pid_t child = 0;
  int here = folder ? open(".", O_RDONLY | O_CLOEXEC) : -1;
  int failure =
      folder && (here < 0 || chdir(folder) < 0) ? errno : process_spawn(&child, arguments, environment, settings);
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

int64_t hs_interrupt_group(int64_t child) {
  pid_t group = getpgid((pid_t)child);
  return group < 0 || kill(-group, SIGINT) < 0 ? -errno : 0;
}

/* Writes as much as a pipe has room for, which may be nothing. */
int64_t hs_feed(int64_t fd, void *bytes, int64_t count) {
  fcntl((int)fd, F_SETFL, O_NONBLOCK);
  ssize_t written = write((int)fd, bytes, (size_t)count);
  return written >= 0 ? written : errno == EAGAIN || errno == EINTR ? 0 : -errno;
}
