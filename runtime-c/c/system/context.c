/* Starts code on a stack through ucontext, and resumes it through a jump, which needs no system call. */
#include "context.h"

#ifdef HS_SWITCHES_IN_LINE
void hs_prepare_context(HsContext *context, char *start, Word bytes, void (*run)(void)) {
  /* The frame pointer, the code, and a stack pointer that is as if a return address had been pushed. */
  *context = (HsContext){.resume = {0, (void *)(Word)run, start + bytes - sizeof(Word)}};
}
#else
#include <ucontext.h>

#ifdef HS_ADDRESS_SANITIZER
#include <sanitizer/common_interface_defs.h>

/* Variables must be on the stacks that the runtime switches between and measures. */
const char *__asan_default_options(void) { return "detect_stack_use_after_return=0"; }
#endif

static HsContext *left_context, *entered_context;

static void note_arrival(void) {
#ifdef HS_ADDRESS_SANITIZER
  const void *start;
  size_t bytes;
  __sanitizer_start_switch_fiber(0, entered_context->start, entered_context->bytes);
  __sanitizer_finish_switch_fiber(0, &start, &bytes);
  left_context->start = (char *)start, left_context->bytes = bytes;
#endif
}

static void start_context(void) {
  void (*run)(void) = entered_context->run;
  entered_context->run = 0;
  note_arrival();
  run();
}

static HS_NOINLINE HS_NORETURN void enter_context(void) {
  static ucontext_t first;
  volatile Word in_this_frame = (Word)&in_this_frame;
  left_context->depth = (char *)in_this_frame;
  if (!entered_context->run) HS_JUMP(entered_context->resume);
  getcontext(&first);
  first.uc_stack.ss_sp = entered_context->start;
  first.uc_stack.ss_size = entered_context->bytes;
  makecontext(&first, start_context, 0);
  setcontext(&first);
  hs_abort(HS_EXIT_FAILURE, "cannot switch stacks");
}

void hs_prepare_context(HsContext *context, char *start, Word bytes, void (*run)(void)) {
  *context = (HsContext){.start = start, .bytes = bytes, .run = run};
}

void hs_switch_context(HsContext *from, HsContext *to) {
  left_context = from, entered_context = to;
  if (!HS_SET_JUMP(from->resume)) enter_context();
  note_arrival();
}
#endif
