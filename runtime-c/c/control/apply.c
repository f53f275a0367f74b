/* Curried calls whose argument count is not the callee's arity (Marlow and Peyton Jones's eval/apply), and the
 * trampoline of Note [Tail calls].
 *
 * A partial application holds a closure, which is never itself partial, and then the arguments so far. */
#include "../heap/object.h"

#include "../include/support.h"

uint64_t hs_partial_application_count;

#ifndef HS_SIBLING_CALLS
static struct {
  HsCode code;
  int count;
  Word arguments[HS_REGISTER_ARGUMENTS];
} next_bounce;
/* The function that a trampoline has just called. */
static HsCode bounce_target;

int hs_was_bounced(HsCode function) {
  int bounced = bounce_target == function;
  bounce_target = 0;
  return bounced;
}

static Word take_bounce(void) {
  HsCode code = bounce_target = next_bounce.code;
  const Word *a = next_bounce.arguments;
  next_bounce.code = 0;
  switch (next_bounce.count) {
  case 0: return ((HsCode0)code)();
  case 1: return ((HsCode1)code)(a[0]);
  case 2: return ((HsCode2)code)(a[0], a[1]);
  case 3: return ((HsCode3)code)(a[0], a[1], a[2]);
  case 4: return ((HsCode4)code)(a[0], a[1], a[2], a[3]);
  case 5: return ((HsCode5)code)(a[0], a[1], a[2], a[3], a[4]);
  default: return ((HsCode6)code)(a[0], a[1], a[2], a[3], a[4], a[5]);
  }
}

Word hs_bounce(int bounced, HsCode code, int count, const Word *arguments) {
  Word result = 0;
  next_bounce.code = code;
  next_bounce.count = count;
  for (int i = 0; i < count; i++) next_bounce.arguments[i] = arguments[i];
  while (!bounced && next_bounce.code) result = take_bounce();
  return result;
}
#endif

/* Calls the closure just above the top of the shadow stack on the arguments that follow it. */
static HS_NOINLINE Word call_saturated(Word arity) {
  HS_MAY_BOUNCE(call_saturated);
  const Word *a = hs_sp;
  HsCode code = hs_code[HS_ID(*HS_OBJECT(a[0]))];
  switch (arity) {
  case 1: return HS_TAIL(2, code, a[0], a[1]);
  case 2: return HS_TAIL(3, code, a[0], a[1], a[2]);
  case 3: return HS_TAIL(4, code, a[0], a[1], a[2], a[3]);
  case 4: return HS_TAIL(5, code, a[0], a[1], a[2], a[3], a[4]);
  }
  for (Word i = HS_REGISTER_ARGUMENTS; i <= arity; i++) hs_extra[i - HS_REGISTER_ARGUMENTS] = a[i];
  return HS_TAIL(6, code, a[0], a[1], a[2], a[3], a[4], a[5]);
}

/* Makes a partial application of the words just above the top of the shadow stack. */
static Word partial_application(Word words) {
  if (HS_HEAP_FULL()) {
    hs_sp += words;
    hs_collect();
    hs_sp -= words;
  }
  hs_partial_application_count++;
  int is_record = 1 + words > HS_MAX_SIZE;
  Word size = 1 + is_record + words, *partial = hs_allocate(size);
  partial[0] = is_record ? HS_RECORD_HEADER(HS_ID_PARTIAL) : HS_HEADER(HS_ID_PARTIAL, words, size);
  if (is_record) partial[1] = HS_RECORD_LAYOUT(words, size);
  for (Word i = 0; i < words; i++) partial[1 + is_record + i] = hs_sp[i];
  return (Word)partial + HS_TAG_ANY_ARITY;
}

Word hs_apply(Word function, Word count) {
  HS_MAY_BOUNCE(hs_apply);
  for (;;) {
    Word *object = HS_OBJECT(function), *held = 0, held_count = 0;
    if (HS_ID(*object) == HS_ID_PARTIAL) {
      HsSlots slots = hs_traced_slots(object);
      function = *slots.start;
      held = slots.start + 1;
      held_count = (Word)(slots.end - held);
    }
    Word arity = hs_program.info[HS_ID(*HS_OBJECT(function))].arity;
    Word taken = HS_MIN(count, arity - held_count);
    count -= taken;
    for (Word i = 0; i < count; i++) *hs_sp++ = hs_extra[taken + i];
    hs_sp[0] = function;
    for (Word i = 0; i < held_count; i++) hs_sp[1 + i] = held[i];
    for (Word i = 0; i < taken; i++) hs_sp[1 + held_count + i] = hs_extra[i];
    if (held_count + taken < arity) return partial_application(1 + held_count + taken);
    if (!count) return HS_TAIL(1, call_saturated, arity);
    function = call_saturated(arity);
    for (Word i = count; i--;) hs_extra[i] = *--hs_sp;
    if (HS_HAS_RAISED()) return 0;
  }
}

Word hs_apply1(Word function, Word a) {
  HS_MAY_BOUNCE(hs_apply1);
  hs_extra[0] = a;
  return HS_TAIL(2, hs_apply, function, 1);
}

Word hs_apply2(Word function, Word a, Word b) {
  HS_MAY_BOUNCE(hs_apply2);
  hs_extra[0] = a, hs_extra[1] = b;
  return HS_TAIL(2, hs_apply, function, 2);
}

Word hs_apply3(Word function, Word a, Word b, Word c) {
  HS_MAY_BOUNCE(hs_apply3);
  hs_extra[0] = a, hs_extra[1] = b, hs_extra[2] = c;
  return HS_TAIL(2, hs_apply, function, 3);
}

Word hs_apply4(Word function, Word a, Word b, Word c, Word d) {
  HS_MAY_BOUNCE(hs_apply4);
  hs_extra[0] = a, hs_extra[1] = b, hs_extra[2] = c, hs_extra[3] = d;
  return HS_TAIL(2, hs_apply, function, 4);
}
