/* Entering and updating thunks. */
#include "exception.h"
#include "heap.h"
#include "stack.h"
#include "thread.h"

/* Stands in for the thunk when there turns out to be none to update. */
static Word spare_thunk[2];

HS_INLINE Word collect_keeping(Word x) {
  *hs_sp++ = x;
  hs_collect();
  return *--hs_sp;
}

static HS_COLD Word collect_and_enter(Word thunk) { return hs_enter_any(collect_keeping(thunk)); }

/* The black hole drops the thunk's free variables, which its code loads before anything can collect. */
Word hs_enter(Word thunk) {
  if (HS_HEAP_FULL()) return collect_and_enter(thunk);
  Word header = HS_AT(thunk, 0);
  HS_AT(thunk, 0) = HS_BLACKHOLE_HEADER;
  *hs_sp++ = thunk + HS_TAG_UPDATE;
  return ((HsCode1)hs_code[HS_ID(header)])(thunk);
}

Word hs_enter_any(Word x) {
  Word value;
  if (HS_PENDING(value, x)) return hs_enter(x);
  *hs_sp++ = (Word)spare_thunk + HS_TAG_UPDATE;
  return value;
}

/* A top-level thunk with free variables points to a static object that is laid out as its code expects. */
Word hs_enter_static(Word thunk) {
  Word *captures = HS_OBJECT(HS_AT(thunk, 8));
  return ((HsCode1)hs_code[HS_ID(*captures)])((Word)captures);
}

static HS_NOINLINE Word finish_update(Word value, Word *thunk) {
  if (!HS_IS_YOUNG(thunk) && HS_IS_YOUNG(value) && thunk != spare_thunk) hs_remember(thunk);
  return HS_HEAP_FULL() ? collect_keeping(value) : value;
}

Word hs_update(Word value) {
  Word *thunk = (Word *)(*--hs_sp - HS_TAG_UPDATE);
  *thunk = value;
  return HS_UNLIKELY(!HS_IS_YOUNG(thunk)) || HS_HEAP_FULL() ? finish_update(value, thunk) : value;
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

Word hs_enter_restartable(Word x) {
  Word header;
  if (HS_HEAP_FULL()) x = collect_keeping(x);
  while (HS_PENDING(header, x) && HS_ID(header) == HS_ID_BLACKHOLE) x = wait_for_other_thread(x);
  *hs_sp++ = HS_SMALL(header);
  if (HS_TAG(header)) return hs_enter_any(header);
  HS_AT(x, 0) = HS_HEADER(HS_ID_BLACKHOLE, HS_POINTERS(header), HS_SIZE(header));
  *hs_sp++ = x + HS_TAG_UPDATE;
  return ((HsCode1)hs_code[HS_ID(header)])(x);
}

Word hs_update_restartable(Word value) {
  hs_sp--;
  hs_sp[-1] = hs_sp[0];
  return hs_update(value);
}
