/* What the runtime and the emitted code assume of C, and the extensions that they use where they exist.
 *
 * Assumed: C99 and POSIX; addresses of 32 or 64 bits; two's complement, with >> of a negative number copying the sign;
 * IEEE 754 floating point; and a compiler that lets a declaration choose its assembler name. */
#ifndef HS_PLATFORM_H
#define HS_PLATFORM_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE 1
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
#ifdef __APPLE__
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE 1
#define st_atim st_atimespec
#define st_mtim st_mtimespec
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
/* A fortified longjmp refuses to move between stacks. */
#undef _FORTIFY_SOURCE

#if defined __GNUC__ && !defined __TINYC__
#define HS_GNU 1
#endif
#if defined HS_GNU && !defined __clang__
#define HS_GCC 1
#endif

#if defined __SANITIZE_ADDRESS__
#define HS_ADDRESS_SANITIZER 1
#elif defined __has_feature
#if __has_feature(address_sanitizer)
#define HS_ADDRESS_SANITIZER 1
#endif
#endif

/* The x87's extra precision would change results. */
#if defined HS_GCC && defined __i386__ && !defined __SSE2_MATH__
#pragma GCC target("sse2", "fpmath=sse")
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
    !defined _WIN32 && !defined HS_ADDRESS_SANITIZER && !defined HS_TRAMPOLINES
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
#define HS_ALIGNED __attribute__((aligned(8)))
#define HS_EXPORTED __attribute__((visibility("default")))
#define HS_UNREACHABLE() __builtin_unreachable()
#define HS_PREFETCH(address) __builtin_prefetch((const void *)(address))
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
#define HS_ALIGNED
#define HS_EXPORTED
#define HS_UNREACHABLE() abort()
#define HS_PREFETCH(address) (void)(address)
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

#if UINTPTR_MAX < UINT64_MAX
#pragma GCC diagnostic ignored "-Wint-to-pointer-cast"
#pragma GCC diagnostic ignored "-Wpointer-to-int-cast"
#endif

/* These surround the initialisers of the tables of words that hold addresses, which are declared before. A linker
 * cannot widen an address, and tcc mistakes a string's for its contents. There hs_fill_tables fills them in instead. */
#if UINTPTR_MAX == UINT64_MAX && !defined __TINYC__
#define HS_RELOCATED_CONST const
#define HS_BEGIN_TABLES                                                                                                \
  static void hs_fill_tables(void) {}
#define HS_BEGIN_TABLE(qualifier, name, bounds) qualifier Word name bounds =
#define HS_END_TABLE(name) ;
#define HS_END_TABLES
#else
#define HS_RELOCATED_CONST
#define HS_BEGIN_TABLES static void hs_fill_tables(void) {
#define HS_BEGIN_TABLE(qualifier, name, bounds)                                                                        \
  {                                                                                                                    \
    const Word words bounds =
#define HS_END_TABLE(name)                                                                                             \
  ;                                                                                                                    \
  HS_LIBC(memcpy)(name, words, sizeof words);                                                                          \
  }
#define HS_END_TABLES }
#endif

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
