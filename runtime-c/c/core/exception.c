/* Exceptions. Calls pay nothing for them: raising jumps straight to the handler, and finds the thunks that it
 * abandons by their update frames. */
#include "exception.h"

#include "heap.h"
#include "../include/support.h"

struct HsHandler {
  HsJump resume;
  Word *frame;
  HsHandler *outer;
};

enum { FAULT_NONE, FAULT_LOOP };

HsHandler *hs_handler;
static int64_t pending_fault;
/* A jump may restore the heap pointer's register. */
static Word *heap_pointer_at_raise;

Word hs_try(Word action) {
  HsHandler handler;
  handler.frame = hs_sp;
  handler.outer = hs_handler;
  if (HS_SET_JUMP(handler.resume)) {
    hs_hp = heap_pointer_at_raise;
    hs_sp = handler.frame;
    hs_handler = handler.outer;
    if (HS_HEAP_FULL()) {
      *hs_sp++ = hs_extra[0];
      hs_collect();
      hs_extra[0] = *--hs_sp;
    }
    return 1;
  }
  hs_handler = &handler;
  *hs_sp++ = HS_SMALL(0); /* see Note [Tail forces] */
  hs_extra[0] = ((HsCode2)HS_CURRIED(action, 1))(action, HS_SMALL(0));
  hs_sp--;
  hs_handler = handler.outer;
  return 0;
}

typedef enum { RAISE_AGAIN, START_AGAIN } Abandonment;

static void abandon_thunk(Word *frame, Word exception, Abandonment how) {
  Word *thunk = HS_OBJECT(*frame);
  if (how == RAISE_AGAIN) {
    thunk[0] = HS_HEADER(HS_ID_RAISE, 1, 2);
    thunk[1] = exception;
    if (!HS_IS_YOUNG(thunk)) hs_remember(thunk + 1);
  } else if (hs_program.has_restartable_thunks) {
    thunk[0] = HS_SMALL_VALUE(frame[-1]);
  }
}

static HS_NOINLINE HS_NORETURN void unwind(Word exception, Abandonment how) {
  if (!hs_handler) hs_abort(HS_EXIT_FAILURE, pending_fault ? "<<loop>>" : "uncaught exception");
  for (Word *slot = hs_handler->frame; slot < hs_sp; slot++)
    if (HS_TAG(*slot) == HS_TAG_UPDATE) abandon_thunk(slot, exception, how);
  hs_extra[0] = exception;
  heap_pointer_at_raise = hs_hp;
  HS_JUMP(hs_handler->resume);
}

void hs_raise(Word exception) { unwind(exception, RAISE_AGAIN); }
void hs_raise_asynchronously(Word exception) { unwind(exception, START_AGAIN); }

Word hs_enter_raise(Word thunk) { hs_raise(HS_AT(thunk, 8)); }

/* Thunks that cannot start again stay black holes, and so fail in the same way. */
void hs_raise_loop(void) {
  pending_fault = FAULT_LOOP;
  unwind(HS_SMALL(0), START_AGAIN);
}

Word hs_enter_blackhole(Word thunk) {
  (void)thunk;
  hs_raise_loop();
}

int hs_has_fault(void) { return pending_fault != FAULT_NONE; }

int64_t hs_take_fault(void) {
  int64_t fault = pending_fault;
  pending_fault = FAULT_NONE;
  return fault;
}
