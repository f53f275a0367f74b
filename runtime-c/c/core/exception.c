/* Exceptions. Calls pay nothing for them: raising jumps straight to the handler, and finds the thunks that it
 * abandons by their update frames. */
#include "heap.h"

#include "../include/support.h"
#include <setjmp.h>

typedef struct Handler {
  jmp_buf resume;
  Word *frame;
  struct Handler *outer;
} Handler;

enum { FAULT_NONE, FAULT_LOOP };

static Handler *innermost_handler;
static int64_t pending_fault;
/* A jump may restore the heap pointer's register. */
static Word *heap_pointer_at_raise;

Word hs_try(Word action) {
  Handler handler;
  handler.frame = hs_sp;
  handler.outer = innermost_handler;
  if (_setjmp(handler.resume)) {
    hs_hp = heap_pointer_at_raise;
    hs_sp = handler.frame;
    innermost_handler = handler.outer;
    if (HS_HEAP_FULL()) {
      *hs_sp++ = hs_extra[0];
      hs_collect();
      hs_extra[0] = *--hs_sp;
    }
    return 1;
  }
  innermost_handler = &handler;
  hs_extra[0] = ((HsCode2)HS_CURRIED(action, 1))(action, HS_SMALL(0));
  innermost_handler = handler.outer;
  return 0;
}

static HS_NORETURN void jump_to_handler(Word exception) {
  hs_extra[0] = exception;
  heap_pointer_at_raise = hs_hp;
  _longjmp(innermost_handler->resume, 1);
}

/* Every thunk under evaluation above the handler becomes one that raises the same exception. */
void hs_raise(Word exception) {
  if (!innermost_handler) hs_abort(HS_EXIT_FAILURE, "uncaught exception");
  for (Word *slot = innermost_handler->frame; slot < hs_sp; slot++) {
    if (HS_TAG(*slot) != HS_TAG_UPDATE) continue;
    Word *thunk = HS_OBJECT(*slot);
    thunk[0] = HS_HEADER(HS_ID_RAISE, 1, 2);
    thunk[1] = exception;
    if (!HS_IS_YOUNG(thunk)) hs_remember(thunk + 1);
  }
  jump_to_handler(exception);
}

Word hs_enter_raise(Word thunk) { hs_raise(HS_AT(thunk, 8)); }

/* The abandoned thunks stay black holes, and so fail in the same way again. */
Word hs_enter_blackhole(Word thunk) {
  (void)thunk;
  if (!innermost_handler) hs_abort(HS_EXIT_FAILURE, "<<loop>>");
  pending_fault = FAULT_LOOP;
  jump_to_handler(HS_SMALL(0));
}

int64_t hs_take_fault(void) {
  int64_t fault = pending_fault;
  pending_fault = FAULT_NONE;
  return fault;
}
