/* launcher SECONDS FILE PROGRAM ARGUMENTS...: runs the program, writes its `ru_maxrss` to the file, and ends as it did.
 * The system counts a process's peak memory from that of its parent, so the parent has to be as small as this. */
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FAILED = 127 };

static int fail(const char *subject) {
  perror(subject);
  return FAILED;
}

int main(int count, char **arguments) {
  if (count < 4) return FAILED;
  pid_t child = fork();
  if (child == 0) {
    /* Killing the launcher would not end a program that hangs. */
    alarm((unsigned)atoi(arguments[1]));
    execv(arguments[3], arguments + 3);
    _exit(fail(arguments[3]));
  }
  int status;
  struct rusage usage;
  if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage)) return fail(arguments[3]);
  FILE *file = fopen(arguments[2], "w");
  if (!file || fprintf(file, "%ld", usage.ru_maxrss) < 0 || fclose(file)) return fail(arguments[2]);
  if (WIFSIGNALED(status)) raise(SIGKILL);
  return WEXITSTATUS(status);
}
