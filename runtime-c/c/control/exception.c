/* Exceptions. Calls pay nothing for them: raising jumps straight to the handler, and finds the thunks that it
 * abandons by their update frames. */
#include "exception.h"

#include "../include/support.h"
#include "../heap/alert.h"
#include "../heap/heap.h"

struct HsHandler {
  HsJump resume;
  Word *frame;
  HsHandler *outer;
};

/* What stands for each fault in a thunk that it has abandoned. */
static HS_ALIGNED const Word fault_objects[HS_FAULT_COUNT][2] = {
    {HS_BOX_HEADER}, {HS_BOX_HEADER}, {HS_BOX_HEADER}, {HS_BOX_HEADER}, {HS_BOX_HEADER}};

HsHandler *hs_handler;
Word hs_raised;
static volatile int pending_fault, is_on_way_to_handler;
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
  if (how == START_AGAIN && hs_program.has_restartable_thunks) {
    thunk[0] = HS_SMALL_VALUE(frame[-1]);
  } else {
    thunk[0] = HS_HEADER(HS_ID_RAISE, 1, 2);
    thunk[1] = exception;
    if (!HS_IS_YOUNG(thunk) && HS_IS_YOUNG(exception)) hs_remember(thunk + 1);
  }
}

static HS_NOINLINE HS_NORETURN void unwind(Word exception, Abandonment how) {
  if (!hs_handler && pending_fault) hs_end_by_fault(pending_fault);
  if (!hs_handler) hs_abort(HS_EXIT_FAILURE, "uncaught exception");
  for (Word *slot = hs_handler->frame; slot < hs_sp; slot++)
    if (HS_TAG(*slot) == HS_TAG_UPDATE) abandon_thunk(slot, exception, how);
  hs_extra[0] = exception;
  is_on_way_to_handler = 1;
  heap_pointer_at_raise = hs_hp;
  HS_JUMP(hs_handler->resume);
}

void hs_raise(Word exception) { unwind(exception, hs_take_asynchronous_mark() ? START_AGAIN : RAISE_AGAIN); }
void hs_raise_asynchronously(Word exception) { unwind(exception, START_AGAIN); }

void hs_raise_fault(int fault) {
  pending_fault = fault;
  unwind((Word)fault_objects[fault] + HS_TAG_OBJECT, START_AGAIN);
}

Word hs_enter_raise(Word thunk) {
  Word exception = HS_AT(thunk, 8), fault = (exception - (Word)fault_objects) / sizeof *fault_objects;
  if (HS_TAG(exception) == HS_TAG_OBJECT && fault < HS_FAULT_COUNT) hs_raise_fault((int)fault);
  hs_raise(exception);
}

int hs_has_fault(void) { return pending_fault || (is_on_way_to_handler && hs_is_watching_alerts()); }

int64_t hs_take_fault(void) {
  int64_t fault = pending_fault;
  pending_fault = is_on_way_to_handler = 0;
  return fault;
}
