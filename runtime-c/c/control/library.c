/* The start and end of a library. The program's `main` only registers its exports. After that, its main thread is a
 * coroutine of the C program that holds it, and runs for the length of each call. */
#include "callback.h"

#include "../include/support.h"
#include "../system/stack.h"
#include "start.h"

#ifdef HS_LIBRARY

static HsContext host;
static void (*visitors_request)(void);
static int init_count;

static void visit(void (*perform)(void)) {
  hs_visit_library = 0;
  visitors_request = perform;
  hs_switch_context(&host, &hs_stack->context);
  hs_visit_library = visit;
}

static void serve(void) {
  hs_program.main();
  hs_enter_c();
  for (;;) {
    hs_switch_context(&hs_stack->context, &host);
    visitors_request();
  }
}

HS_EXPORTED void hs_init(int *argc, char ***argv) {
  static char *no_arguments[] = {"<unknown>", 0};
  Word *callers_hp = hs_hp, *callers_sp = hs_sp;
  int has_arguments = argc && argv;
  if (init_count++ || hs_argv) return;
  hs_start_runtime(has_arguments ? *argc : 1, has_arguments ? *argv : no_arguments, &host, serve);
  if (has_arguments) *argc = hs_argc;
  hs_visit_library = visit;
  hs_hp = callers_hp;
  hs_sp = callers_sp;
}

HS_EXPORTED void hs_exit(void) {
  if (--init_count == 0 && hs_finish_output) hs_finish_output();
}
#endif
