/* What the runtime and the emitted code assume of C, and the extensions that they use where they exist.
 *
 * Assumed: C99 and POSIX; 64-bit addresses; two's complement, with >> of a negative number copying the sign;
 * IEEE 754 floating point; and a compiler that lets a declaration choose its assembler name. */
#ifndef HS_PLATFORM_H
#define HS_PLATFORM_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif
/* A fortified longjmp refuses to move between stacks. */
#undef _FORTIFY_SOURCE

#if defined __GNUC__ && !defined __TINYC__
#define HS_GNU 1
#endif
#if defined HS_GNU && !defined __clang__
#define HS_GCC 1
#endif

/* Vectorising the stores of an allocation slows it down, and a fused multiply-add changes results.
 * hsc's own builds define HS_TUNED and pass flags instead. */
#if defined HS_GCC && !defined HS_TUNED
#pragma GCC optimize("no-tree-vectorize", "optimize-sibling-calls", "fp-contract=off", "no-stack-protector")
#elif defined __clang__
#pragma STDC FP_CONTRACT OFF
#endif

/* Whether `return f(...)` is sure to be a jump when f has at most six integer arguments. */
#if defined __OPTIMIZE__ && (defined HS_GCC || defined HS_TUNED) && (defined __x86_64__ || defined __aarch64__) &&     \
    !defined _WIN32 && !defined __SANITIZE_ADDRESS__ && !defined HS_TRAMPOLINES
#define HS_SIBLING_CALLS 1
#endif

#include <stddef.h>
#include <stdint.h>

#ifdef HS_GNU
#define HS_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define HS_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define HS_INLINE static inline __attribute__((always_inline, unused))
#define HS_NOINLINE __attribute__((noinline))
#define HS_COLD __attribute__((cold, noinline))
#define HS_NORETURN __attribute__((noreturn))
#define HS_UNUSED __attribute__((unused))
#define HS_UNREACHABLE() __builtin_unreachable()
#define HS_LIBC(name) __builtin_##name
#else
#include <math.h>
#include <stdlib.h>
#include <string.h>
#define HS_LIKELY(condition) (condition)
#define HS_UNLIKELY(condition) (condition)
#define HS_INLINE static inline
#define HS_NOINLINE
#define HS_COLD
#define HS_NORETURN
#define HS_UNUSED
#define HS_UNREACHABLE() abort()
#define HS_LIBC(name) name
#endif

/* A function of the runtime. In a self-contained file it is static, so that an unused one is never compiled. */
#ifdef HS_STANDALONE
#define HS_API static HS_UNUSED HS_NOINLINE
#else
#define HS_API extern
#endif

/* Binds a declaration to a C symbol, so that it cannot clash with a system header's prototype. */
#define HS_QUOTE(text) #text
#define HS_EXPAND_QUOTE(text) HS_QUOTE(text)
#ifdef __USER_LABEL_PREFIX__
#define HS_SYMBOL(name) __asm__(HS_EXPAND_QUOTE(__USER_LABEL_PREFIX__) name)
#else
#define HS_SYMBOL(name) __asm__(name)
#endif

typedef uint64_t Word;
typedef int64_t Signed;

/* The heap pointer is the next free word of the nursery. The stack pointer is the next free slot of the shadow
 * stack, where a function keeps the values that it needs after a call. gcc can give each a register of its own,
 * provided that no function is defined before this point. */
#if defined HS_GCC && defined __x86_64__ && !defined HS_POINTERS_IN_MEMORY
__extension__ register Word *hs_hp __asm__("r15");
__extension__ register Word *hs_sp __asm__("r14");
#elif defined HS_GCC && defined __aarch64__ && !defined HS_POINTERS_IN_MEMORY
__extension__ register Word *hs_hp __asm__("x27");
__extension__ register Word *hs_sp __asm__("x28");
#else
#define HS_POINTERS_IN_MEMORY 1
extern Word *hs_hp, *hs_sp;
#endif

#endif
