/* Each thread's two stacks: the native one, which holds return addresses and raw numbers, and the shadow stack, which
 * holds the roots.
 *
 * Note [Watermark]
 * A minor collection must not scan all of a deep stack. The slots below the watermark hold nothing young, and are
 * made read-only: the first write to them faults and lowers the watermark. Emitted code pays nothing, and a shallow
 * stack never has a watermark. */
#ifndef HS_STACK_H
#define HS_STACK_H
#include "context.h"

/* Note [Stack overflow]
 * Each stack ends in a reserve and then a guard. Touching the reserve opens it and asks for a poll, at which the
 * exception is raised. Code that reaches the guard without one is left at once. The reserve is closed again when the
 * stack is shallower. */
typedef enum { HS_RESERVE_INTACT, HS_RESERVE_ENTERED, HS_RESERVE_SPENT } HsReserve;

typedef struct {
  /* For the running thread, hs_sp stands in for `top` except during a collection. */
  Word *base, *watermark, *top;
  char *native;  /* null if this only holds some roots */
  Word bytes;    /* of each stack */
  int is_active; /* running, or it may hold something young */
  HsContext context;
  volatile HsReserve reserve;
  /* See Note [Shared stacks]. */
  struct HsThread *tenant;
  Word sharers;
} HsStack;

/* The running thread's; the addresses of all; and those of the active ones, which minor collections scan. */
extern HsStack *hs_stack;
extern HsVector hs_stacks, hs_active_stacks;

HS_INLINE void hs_activate_stack(HsStack *stack) {
  if (stack->is_active) return;
  stack->is_active = 1;
  hs_push(&hs_active_stacks, (Word)stack);
}

HS_INLINE Word hs_stack_bytes(const HsStack *stack) { return (Word)stack->top - (Word)stack->base; }

/* What must be taken from the word in a slot to leave an ordinary one. */
HS_INLINE Word hs_frame_tag(Word x) { return HS_TAG(x) == HS_TAG_UPDATE ? HS_TAG_UPDATE : 0; }

HS_API void hs_create_main_stack(void);
HS_API HsStack *hs_create_forked_stack(void);
/* Assigns to a variable, which is a root from then on. */
HS_API void hs_set_root(Word *variable, Word value);
/* Moves the watermark to somewhere at or below this slot. */
HS_API void hs_set_watermark(HsStack *stack, Word *slot);
/* Returns whether a fault was a write below the watermark, which may now be repeated. */
HS_API int hs_lower_watermark(Word address);

/* The end of the shadow stack's reserve. */
HS_API Word *hs_stack_end(const HsStack *stack);
/* These concern the running thread. Its reserves count as part of its guard. */
HS_API int hs_is_stack_guard(Word address);
/* Returns whether the reserves were intact. */
HS_API int hs_enter_reserve(void);
HS_API void hs_set_reserve(HsReserve state);
/* Unless they are in use, which it returns 0 for, gives back the memory beyond the tops of the stacks. */
HS_API int hs_trim_stack(void);
/* Closes them if they are no longer in use, and gives back the memory of the overflow. */
HS_API void hs_renew_reserve(void);

#endif
