/* The native stack, which holds return addresses and raw numbers, and the shadow stack, which holds the roots.
 *
 * Note [Watermark]
 * A minor collection must not scan all of a deep stack. The slots below the watermark hold nothing young, and are
 * made read-only: the first write to them faults and lowers the watermark. Emitted code pays nothing, and a shallow
 * stack never has a watermark. */
#ifndef HS_STACK_H
#define HS_STACK_H
#include "system.h"

typedef struct {
  Word *base, *watermark, *end;
  char *native;
  Word native_bytes;
} HsStack;
extern HsStack hs_stack;

HS_INLINE Word hs_stack_bytes(void) { return (Word)hs_sp - (Word)hs_stack.base; }

HS_API void hs_create_stack(void);
/* Moves the watermark to somewhere at or below this slot. */
HS_API void hs_set_watermark(Word *slot);
/* Returns whether the fault was a write below the watermark, which may now be repeated. Reports an overflow. */
HS_API int hs_handle_stack_fault(Word address);

#endif
