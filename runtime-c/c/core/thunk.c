/* The parts of forcing and updating that emitted code leaves out of line. See Note [Updates]. */
#include "exception.h"
#include "heap.h"
#include "stack.h"
#include "thread.h"
#include <string.h>

Word hs_force(Word x) {
  Word value;
  return HS_PENDING(value, x) ? HS_ENTER(value, x) : value;
}

HS_INLINE Word poll_keeping(Word x) {
  if (!HS_HEAP_FULL()) return x;
  *hs_sp++ = x;
  hs_collect();
  return *--hs_sp;
}

Word hs_finish_update(Word value, Word thunk) {
  if (!HS_IS_YOUNG(thunk) && HS_IS_YOUNG(value)) hs_remember((Word *)thunk);
  return poll_keeping(value);
}

Word hs_update(Word value) {
  Word thunk = HS_POP_UPDATE_FRAME();
  HS_AT(thunk, 0) = value;
  return hs_finish_update(value, thunk);
}

/* A top-level thunk with free variables points to a static pattern for an ordinary one. */
Word hs_enter_static(Word thunk) {
  const Word *pattern = HS_OBJECT(HS_AT(thunk, 8));
  Word size = hs_object_size(pattern), copy = (Word)memcpy(hs_allocate(size), pattern, size * sizeof(Word));
  if (hs_program.has_restartable_thunks) return hs_force_restartable(copy);
  HS_BEGIN_THUNK(thunk);
  return hs_update(hs_force(copy));
}

static int is_being_evaluated_here(Word thunk) {
  for (Word *slot = hs_sp; slot > hs_stack->base;)
    if (*--slot == thunk + HS_TAG_UPDATE) return 1;
  return 0;
}

static HS_COLD Word wait_for_other_thread(Word thunk) {
  if (is_being_evaluated_here(thunk)) hs_raise_loop();
  *hs_sp++ = thunk;
  if (!hs_interrupt()) hs_raise_loop();
  return *--hs_sp;
}

Word hs_force_restartable(Word x) {
  Word header;
  x = poll_keeping(x);
  while (HS_PENDING(header, x) && HS_ID(header) == HS_ID_BLACKHOLE) x = wait_for_other_thread(x);
  if (HS_TAG(header)) return header;
  HS_AT(x, 0) = HS_HEADER(HS_ID_BLACKHOLE, HS_POINTERS(header), HS_SIZE(header));
  *hs_sp++ = HS_SMALL(header);
  *hs_sp++ = x + HS_TAG_UPDATE;
  Word value = HS_ENTER(header, x);
  hs_sp--;
  hs_sp[-1] = hs_sp[0];
  return hs_update(value);
}
