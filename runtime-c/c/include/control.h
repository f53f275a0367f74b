/* Polling, forcing, calling and raising.
 *
 * Note [Polling]
 * The nursery is followed by a great deal of address space, so allocation needs no check and no primitive collects.
 * Instead, code that could allocate without bound polls now and then: at the head of a loop or a recursive function,
 * and at the end of every thunk. Only a poll moves objects, and only the shadow stack holds roots. */
#ifndef HS_CONTROL_H
#define HS_CONTROL_H
#include "program.h"

extern Word *hs_heap_limit;
#define HS_HEAP_FULL() HS_UNLIKELY(hs_hp > hs_heap_limit)
HS_API HS_COLD void hs_collect(void);
/* A signal asks for a poll by clearing the limit. Where threads must be pre-empted, every loop and recursion polls,
 * and one that does not allocate must still read the limit afresh. */
#define HS_SHARED_HEAP_LIMIT (*(Word *volatile *)&hs_heap_limit)
#define HS_POLL_IS_DUE() HS_UNLIKELY(hs_hp > HS_SHARED_HEAP_LIMIT)

/* True if x has to be entered; otherwise its value is left in v, which must be another variable. */
#define HS_PENDING(v, x) (!HS_TAG(v = (x)) && !HS_TAG(v = HS_AT(x, 0)))
/* The same for a number, which is left in v only if it is an immediate. */
#define HS_NOT_SMALL(v, x) (HS_UNLIKELY(!HS_IS_SMALL(v = (x))) && (HS_TAG(x) || !HS_IS_SMALL(v = HS_AT(x, 0))))

/* Runs a pending thunk, given its header. */
#define HS_ENTER(header, thunk) ((HsCode1)hs_code[HS_ID(header)])(thunk)
/* The same where flow names one delay. The thunk may yet have become a black hole, or one that raises. */
#define HS_ENTER_LIKELY(code, header, thunk)                                                                           \
  (hs_code[HS_ID(header)] == (HsCode)code ? code(thunk) : HS_ENTER(header, thunk))
HS_API Word hs_force(Word x);

/* Note [Updates]
 * A thunk's code loads its free variables, drops them by becoming a black hole, and pushes an update frame: one slot
 * that points to the thunk. At its end it pops the frame, writes its result over the thunk's header, and polls.
 *
 * A lazily recursive function such as `map` is mostly called last thing by its own thunks. It pops the frame itself,
 * so that the call is a jump and each element costs one native frame. Its other callers push an idle frame. */
#define HS_BLACKHOLE_HEADER HS_HEADER(HS_ID_BLACKHOLE, 0, 2)
#define HS_BEGIN_THUNK(thunk) (HS_AT(thunk, 0) = HS_BLACKHOLE_HEADER, *hs_sp++ = (thunk) + HS_TAG_UPDATE)
#define HS_PUSH_IDLE_FRAME() (*hs_sp++ = hs_idle_frame)
#define HS_POP_UPDATE_FRAME() (*--hs_sp - HS_TAG_UPDATE)
extern Word hs_idle_frame;
HS_API Word hs_finish_update(Word value, Word thunk);
/* Pops the frame and updates any thunk. See Note [Tail forces] for a result that is a thunk itself. */
HS_API Word hs_update(Word result);
/* Updates a thunk in the heap, where the old generation lies below the young. */
#define HS_RETURN_UPDATING(thunk, value)                                                                               \
  do {                                                                                                                 \
    Word updated = (thunk);                                                                                            \
    HS_AT(updated, 0) = (value);                                                                                       \
    if (HS_UNLIKELY(updated < hs_young_start) || HS_HEAP_FULL()) return hs_finish_update(value, updated);              \
    return value;                                                                                                      \
  } while (0)

/* Note [Tail forces]
 * In `concat` of a million empty lists, each thunk ends by forcing the next. So that this takes no stack, a thunk
 * whose result is another thunk becomes an indirection to it, and jumps to it. A function that ends in a force leaves
 * that to its caller, by returning the thunk, if an update frame is on top of the stack. Any other caller of such a
 * function therefore pushes at least one slot. */
HS_API Word hs_force_last(Word pending_thunk);
/* Before a call that never returns, and may be one of an endless loop. */
HS_API void hs_hide_update_frame(void);

/* Note [Constructors in tail position]
 * In a strict `map`, each call only builds a cell around the result of the next. Such a function is a loop that
 * builds the cell first, with a hole, and fills the hole with the next cell. The first and last cells so far have two
 * slots beneath the function's frame, and `hole` is the offset within the last, or 0 while there is none. */
HS_API HS_COLD void hs_remember_field(Word address);
#define HS_BEGIN_LINKS()                                                                                               \
  Word hole = 0;                                                                                                       \
  hs_sp[0] = hs_sp[1] = HS_SMALL(0), hs_sp += 2
#define HS_DROP_LINKS() (hs_sp -= 2)
#define HS_LINK(cell, offset) (hs_fill_hole(hole, cell), hs_sp[-1] = (cell), hole = (offset))

HS_INLINE void hs_fill_hole(Word hole, Word value) {
  Word last = hs_sp[-1];
  if (!hole) {
    hs_sp[-2] = value;
    return;
  }
  HS_AT(last, hole) = value;
  if (HS_UNLIKELY(last < hs_young_start)) hs_remember_field(last + hole);
}

HS_INLINE Word hs_end_links(Word hole, Word value) {
  hs_fill_hole(hole, value);
  return *HS_DROP_LINKS();
}

/* Note [Restartable thunks]
 * In a program that expects resumption, a thunk may be interrupted and needed again. So its code only computes its
 * value, and this does the rest: the thunk keeps its free variables, its header waits beneath its update frame, and an
 * asynchronous exception puts the header back. */
HS_API Word hs_force_restartable(Word x);
#define hs_expect_resumption() (void)0

/* A function that is called through a pointer, or is on a cycle of tail calls, takes at most six words and returns
 * one. The closure comes first. Further arguments and results go through hs_extra. */
enum { HS_REGISTER_ARGUMENTS = 6 };
typedef Word (*HsCode0)(void);
typedef Word (*HsCode1)(Word);
typedef Word (*HsCode2)(Word, Word);
typedef Word (*HsCode3)(Word, Word, Word);
typedef Word (*HsCode4)(Word, Word, Word, Word);
typedef Word (*HsCode5)(Word, Word, Word, Word, Word);
typedef Word (*HsCode6)(Word, Word, Word, Word, Word, Word);
#define HS_CODE(closure, tag) hs_code[HS_ID(HS_AT(closure, -(tag)))]

/* Curried calls. hs_apply takes its arguments from hs_extra. */
HS_API Word hs_apply(Word function, Word count);
HS_API Word hs_apply1(Word function, Word a);
HS_API Word hs_apply2(Word function, Word a, Word b);
HS_API Word hs_apply3(Word function, Word a, Word b, Word c);
HS_API Word hs_apply4(Word function, Word a, Word b, Word c, Word d);
#define HS_CURRIED(function, count) (HS_TAG(function) == (count) ? HS_CODE(function, count) : (HsCode)hs_apply##count)

/* Note [Tail calls]
 * A tail call that may be on a cycle is `return HS_TAIL(count, code, arguments...)`, in a function that starts with
 * HS_MAY_BOUNCE. Where the C compiler cannot be trusted to jump, the first such call in a chain becomes a trampoline,
 * and each function that the trampoline calls hands its own tail call back to it. Other callers need do nothing. */
#ifdef HS_SIBLING_CALLS
#define HS_MAY_BOUNCE(function) (void)0
#define HS_TAIL(count, code, ...) ((HsCode##count)(code))(__VA_ARGS__)
#define HS_TAIL0(code) (code)()
#else
HS_API int hs_was_bounced(HsCode function);
HS_API Word hs_bounce(int bounced, HsCode code, int count, const Word *arguments);
#define HS_MAY_BOUNCE(function) const int bounced = hs_was_bounced((HsCode)function)
#define HS_TAIL(count, code, ...) hs_bounce(bounced, (HsCode)(code), count, (const Word[]){__VA_ARGS__})
#define HS_TAIL0(code) hs_bounce(bounced, (HsCode)(code), 0, 0)
#endif

/* Performs an action. Returns whether it raised, and leaves its result or exception in hs_extra[0]. */
HS_API Word hs_try(Word action);
HS_API HS_NORETURN void hs_raise(Word exception);

/* Note [Raising by returning]
 * A jump to a handler upsets the processor's prediction of returns, and a handler takes time to set up. So where no
 * thunk can raise, as in a strict program, raising sets this and returns, and each caller tests it and returns too. */
extern Word hs_raised;
#define HS_HAS_RAISED() HS_UNLIKELY(hs_raised)

/* Threads are coroutines, which the library schedules. The IL's table of primitives says what these do. */
HS_API Word hs_thread_new(Word action);
HS_API Word hs_thread_self(void);
HS_API void hs_thread_switch(Word thread);
HS_API void hs_thread_exit(Word next_thread);
HS_API void hs_set_interrupt(Word action);
extern volatile Word hs_is_interrupt_allowed;

HS_INLINE Word hs_allow_interrupt(Word is_allowed) {
  Word was_allowed = hs_is_interrupt_allowed;
  hs_is_interrupt_allowed = is_allowed;
  return was_allowed;
}

/* Set during a call of C from outside the runtime, which no exception may cut short. */
extern volatile int hs_is_in_c;

/* A call of C that may call back goes between hs_enter_c and hs_leave_c, and may collect. */
HS_API void hs_set_callback(Word action);
HS_API void hs_enter_c(void);
HS_API void hs_leave_c(void);
/* The cells are the entry point's address and then its arguments. The result replaces the first. */
HS_API void hs_call_back(Word *cells);

#endif
