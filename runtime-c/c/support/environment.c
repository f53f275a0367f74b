/* What surrounds the program: its arguments, its environment variables and the clocks. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "../include/support.h"

extern char **environ;

/* Argument 0 is the program's name, without its folder. */
int64_t hs_argument_count(void) { return hs_argc; }

void *hs_argument(int64_t index) {
  if (index >= hs_argc) return "";
  char *slash = index == 0 ? strrchr(hs_argv[0], '/') : NULL;
  return slash ? slash + 1 : hs_argv[index];
}

/* `NAME=value`, or null after the last variable. */
void *hs_variable_at(int64_t index) { return environ ? environ[index] : NULL; }

void *hs_get_variable(void *name) { return getenv(name); }

int64_t hs_put_variable(void *name, void *value, int64_t replaces) {
  return setenv(name, value, (int)replaces) < 0 ? -errno : 0;
}

/* An empty value removes the variable. Yields 0, or minus an errno. */
int64_t hs_set_variable(void *name, void *value) {
  return (*(char *)value ? setenv(name, value, 1) : unsetenv(name)) < 0 ? -errno : 0;
}

/* Nanoseconds of calendar time (0), steady time (1) or processor time (2). */
int64_t hs_clock(int64_t which) {
  struct timespec now = {0, 0};
  clock_gettime(which == 0 ? CLOCK_REALTIME : which == 1 ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* The name of the operating system (0) or of the processor (1). */
void *hs_system_name(int64_t which) {
  static struct utsname names;
  uname(&names);
  return which == 0 ? names.sysname : names.machine;
}

/* Gives an open file the permissions that a newly created one gets. */
void hs_use_default_permissions(int64_t fd) {
  mode_t mask = umask(0);
  umask(mask);
  fchmod((int)fd, 0666 & ~mask);
}

/* How many minutes local time is ahead at a moment. Stores whether it is summer time, and a name in 16 bytes. */
int64_t hs_time_zone(int64_t seconds, void *is_summer, void *name) {
  time_t moment = (time_t)seconds;
  struct tm local;
  char offset[8];
  tzset();
  if (!localtime_r(&moment, &local) || !strftime(offset, sizeof offset, "%z", &local)) return 0;
  *(char *)is_summer = local.tm_isdst > 0;
  strftime(name, 16, "%Z", &local);
  return atoi(offset) / 100 * 60 + atoi(offset) % 100;
}
