/* The parts of forcing and updating that emitted code leaves out of line. See Note [Updates]. */
#include "../include/support.h"
#include "exception.h"
#include "../heap/heap.h"
#include "../system/stack.h"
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

static int is_being_evaluated_here(Word thunk) {
  for (Word *slot = hs_sp; slot > hs_stack->base;)
    if (*--slot == thunk + HS_TAG_UPDATE) return 1;
  return 0;
}

static HS_COLD Word wait_for_other_thread(Word thunk) {
  if (is_being_evaluated_here(thunk)) hs_raise_fault(HS_FAULT_LOOP);
  *hs_sp++ = thunk;
  if (!hs_interrupt()) hs_raise_fault(HS_FAULT_LOOP);
  return *--hs_sp;
}

Word hs_enter_blackhole(Word thunk) {
  while (!HS_TAG(thunk) && HS_AT(thunk, 0) == HS_BLACKHOLE_HEADER) thunk = wait_for_other_thread(thunk);
  return hs_force(thunk);
}

Word hs_finish_update(Word value, Word thunk) {
  if (!HS_IS_YOUNG(thunk) && HS_IS_YOUNG(value)) hs_remember((Word *)thunk);
  return poll_keeping(value);
}

Word hs_force_last(Word thunk) { return HS_TAG(hs_sp[-1]) == HS_TAG_UPDATE ? thunk : HS_ENTER(HS_AT(thunk, 0), thunk); }

void hs_hide_update_frame(void) {
  if (HS_TAG(hs_sp[-1]) == HS_TAG_UPDATE) *hs_sp++ = HS_SMALL(0);
}

#define INDIRECTION_HEADER (HS_HEADER(HS_ID_INDIRECTION, 1, 2) | HS_REDUCIBLE)

HS_INLINE int is_indirection(Word x) { return !HS_TAG(x) && HS_AT(x, 0) == INDIRECTION_HEADER; }

HS_INLINE void redirect(Word thunk, Word target) {
  HS_AT(thunk, 0) = INDIRECTION_HEADER;
  HS_AT(thunk, 8) = target;
  if (!HS_IS_YOUNG(thunk)) hs_remember(&HS_AT(thunk, 8));
}

/* Shortens the chain too. */
HS_INLINE Word follow_indirections(Word x) {
  Word end = x;
  while (is_indirection(end)) end = HS_AT(end, 8);
  for (Word next; x != end && (next = HS_AT(x, 8)) != end; x = next) redirect(x, end);
  return end;
}

static HS_NOINLINE Word update_in_general(Word result) {
  Word value;
  if (!HS_TAG(result)) result = follow_indirections(poll_keeping(result));
  if (!HS_PENDING(value, result)) {
    Word thunk = HS_POP_UPDATE_FRAME();
    HS_AT(thunk, 0) = value;
    return hs_finish_update(value, thunk);
  }
  if (HS_ID(value) == HS_ID_BLACKHOLE) return hs_update(hs_enter_blackhole(result));
  if (*--hs_sp == hs_idle_frame) return hs_force_last(result);
  redirect(*hs_sp - HS_TAG_UPDATE, result);
  return HS_ENTER(value, result);
}

/* The usual cases, of a young thunk and no poll, need no native frame. */
Word hs_update(Word result) {
  Word value, thunk = hs_sp[-1] - HS_TAG_UPDATE;
  if (HS_UNLIKELY(!HS_IS_YOUNG(thunk)) || HS_HEAP_FULL()) return update_in_general(result);
  if (!HS_PENDING(value, result)) return HS_AT(HS_POP_UPDATE_FRAME(), 0) = value;
  if (HS_ID(value) < HS_ID_FIRST || hs_sp[-1] == hs_idle_frame) return update_in_general(result);
  hs_sp--;
  HS_AT(thunk, 0) = INDIRECTION_HEADER;
  HS_AT(thunk, 8) = result;
  return HS_ENTER(value, result);
}

Word hs_enter_indirection(Word thunk) {
  Word target = HS_AT(thunk, 8);
  HS_BEGIN_THUNK(thunk);
  return hs_update(target);
}

/* A top-level thunk with free variables points to a static pattern for an ordinary one. */
Word hs_enter_static(Word thunk) {
  const Word *pattern = HS_OBJECT(HS_AT(thunk, 8));
  Word size = hs_object_size(pattern), copy = (Word)memcpy(hs_allocate(size), pattern, size * sizeof(Word));
  if (hs_program.has_restartable_thunks) return hs_force_restartable(copy);
  HS_BEGIN_THUNK(thunk);
  return hs_update(copy);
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
  x = HS_POP_UPDATE_FRAME();
  hs_sp--;
  HS_AT(x, 0) = value;
  return hs_finish_update(value, x);
}
