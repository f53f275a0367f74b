/* The start and end of a library. The program's `main` only registers its exports. After that, its main thread is a
 * coroutine of the C program that holds it, and runs for the length of each call. */
#include "callback.h"

#ifdef HS_LIBRARY
#include "../include/support.h"
#include "start.h"

static HsJump in_host, in_library;
static void (*visitors_request)(void);
static int init_count;

static HS_NOINLINE HS_NORETURN void jump_to(HsJump *place) { HS_JUMP(*place); }

static HS_NOINLINE void switch_sides(HsJump *from, HsJump *to) {
  if (!HS_SET_JUMP(*from)) jump_to(to);
}

static void visit(void (*perform)(void)) {
  hs_visit_library = 0;
  visitors_request = perform;
  switch_sides(&in_host, &in_library);
  hs_visit_library = visit;
}

static void serve(void) {
  hs_program.main();
  hs_enter_c();
  for (;;) {
    switch_sides(&in_library, &in_host);
    visitors_request();
  }
}

static HS_NOINLINE void start_library(int argc, char **argv) {
  if (!HS_SET_JUMP(in_host)) hs_start_runtime(argc, argv, serve);
}

HS_EXPORTED void hs_init(int *argc, char ***argv) {
  static char *no_arguments[] = {"<unknown>", 0};
  Word *callers_hp = hs_hp, *callers_sp = hs_sp;
  int has_arguments = argc && argv;
  if (init_count++ || hs_argv) return;
  start_library(has_arguments ? *argc : 1, has_arguments ? *argv : no_arguments);
  if (has_arguments) *argc = hs_argc;
  hs_visit_library = visit;
  hs_hp = callers_hp;
  hs_sp = callers_sp;
}

HS_EXPORTED void hs_exit(void) {
  if (--init_count == 0 && hs_before_abort) hs_before_abort();
}
#endif
