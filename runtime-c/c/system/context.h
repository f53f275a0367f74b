/* Moving between native stacks. */
#ifndef HS_CONTEXT_H
#define HS_CONTEXT_H
#include "system.h"

/* A jump out of a called function upsets the processor's prediction of every later return. This way makes none. */
#if defined HS_GCC && defined __x86_64__ && !defined HS_POINTERS_IN_MEMORY && !defined HS_ADDRESS_SANITIZER
#define HS_SWITCHES_IN_LINE 1
#endif

/* Where some code is to go on, on a stack of its own. */
typedef struct {
  HsJump resume;
  char *start;
  Word bytes;
  void (*run)(void); /* null once it has started */
  char *depth;
} HsContext;

/* `run` must not return. */
HS_API void hs_prepare_context(HsContext *context, char *start, Word bytes, void (*run)(void));

/* Returns when something switches back to `from`. That may change the heap pointer and the stack pointer. */
#ifdef HS_SWITCHES_IN_LINE
HS_INLINE void hs_switch_context(HsContext *from, HsContext *to) {
  __asm__ volatile("leaq 1f(%%rip), %%rax\n"
                   "movq %%rbp, (%0)\n movq %%rax, 8(%0)\n movq %%rsp, 16(%0)\n"
                   "movq (%1), %%rbp\n movq 16(%1), %%rsp\n jmp *8(%1)\n"
                   "1:"
                   : "+D"(from), "+S"(to)
                   :
                   : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "xmm0", "xmm1", "xmm2", "xmm3",
                     "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14",
                     "xmm15", "cc", "memory");
}

/* An address below all the frames of a context that has been left. */
HS_INLINE char *hs_context_depth(const HsContext *context) { return context->resume[2]; }
#else
HS_INLINE char *hs_context_depth(const HsContext *context) { return context->depth; }
HS_API void hs_switch_context(HsContext *from, HsContext *to);
#endif

#endif
