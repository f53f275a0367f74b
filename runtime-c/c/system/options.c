/* Reads the runtime's options from the command line and the environment. */
#include "options.h"

#include "../include/support.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

HsOptions hs_options;
int hs_argc;
char **hs_argv;

static HS_NORETURN void reject_option(const char *option) {
  fprintf(stderr,
          "bad runtime option: %s\n"
          "Options, between +RTS and -RTS or in HSC_RTS:\n"
          "  -A<size>  a fixed size for the nursery, such as -A4m\n"
          "  -K<size>  the most stack to use\n"
          "  -M<size>  the most live data to keep\n"
          "  -s        print the collector's statistics at exit\n"
          "  --stress  collect at every chance\n"
          "  --verify  check the heap after each collection\n",
          option);
  exit(HS_EXIT_FAILURE);
}

static Word read_size_option(const char *option) {
  static const char units[] = "kKmMgG";
  char *end;
  double size = strtod(option + 2, &end);
  const char *unit = *end ? strchr(units, *end) : 0;
  if (unit) size *= (double)(HS_KB << (unit - units) / 2 * 10);
  if (end == option + 2 || end[unit != 0] || !(size >= 0 && size < 0x1p46)) reject_option(option);
  return (Word)size;
}

static void read_option(const char *option) {
  if (!strncmp(option, "-A", 2)) hs_options.nursery = read_size_option(option);
  else if (!strncmp(option, "-K", 2)) hs_options.max_stack = read_size_option(option);
  else if (!strncmp(option, "-M", 2)) hs_options.max_heap = read_size_option(option);
  else if (!strncmp(option, "-H", 2)) read_size_option(option);            /* GHC's hint, which scripts often pass */
  else if (!strncmp(option, "-N", 2) || !strncmp(option, "-q", 2)) return; /* GHC's use of further cores */
  else if (!strcmp(option, "-s")) hs_options.statistics = 1;
  else if (!strcmp(option, "--stress")) hs_options.stress = 1;
  else if (!strcmp(option, "--verify")) hs_options.verify = 1;
  else reject_option(option);
}

static void read_environment_options(void) {
  const char *variable = getenv("HSC_RTS");
  char *text = variable ? strdup(variable) : 0;
  if (!text) return;
  for (char *option = strtok(text, " "); option; option = strtok(0, " ")) read_option(option);
  free(text);
}

void hs_read_options(int argc, char **argv) {
  int inside = 0, ended = 0;
  read_environment_options();
  hs_argv = argv;
  hs_argc = argc > 0;
  for (int i = 1; i < argc; i++) {
    char *argument = argv[i];
    ended |= !strcmp(argument, "--");
    if (ended) argv[hs_argc++] = argument;
    else if (!strcmp(argument, "--RTS")) ended = 1;
    else if (!strcmp(argument, "+RTS")) inside = 1;
    else if (!strcmp(argument, "-RTS")) inside = 0;
    else if (inside) read_option(argument);
    else argv[hs_argc++] = argument;
  }
  argv[hs_argc] = 0;
}
