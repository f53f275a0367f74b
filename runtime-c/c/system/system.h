/* The operating system: memory, signals and stopping. */
#ifndef HS_SYSTEM_H
#define HS_SYSTEM_H
#include "../include/hsc.h"

#define HS_KB ((Word)1 << 10)
#define HS_MB ((Word)1 << 20)
/* The size of a huge page. Reservations are aligned to it, and guards are as big. */
#define HS_REGION (2 * HS_MB)
#define HS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define HS_MAX(a, b) ((a) > (b) ? (a) : (b))
#define HS_ROUND_DOWN(n, unit) ((n) / (unit) * (unit))
#define HS_ROUND_UP(n, unit) HS_ROUND_DOWN((n) + (unit)-1, unit)

enum { HS_EXIT_FAILURE = 1, HS_EXIT_STACK_OVERFLOW = 2, HS_EXIT_HEAP_OVERFLOW = 251 };

/* If set, runs last when the runtime ends the process. */
extern void (*hs_at_end)(void);
/* Safe in a signal handler. */
HS_API HS_NORETURN void hs_die_of_signal(int number);
/* Prints the message after the program's name, and exits. Safe in a signal handler. */
HS_API HS_NORETURN void hs_abort(int status, const char *message);
HS_API HS_NORETURN void hs_heap_overflow(void);

/* The machine's, or its container's if that is less. */
HS_API Word hs_physical_memory(void);
HS_API Word hs_page_bytes(void);
/* The most memory that the process has had at once, or 0 if the system does not say. */
HS_API Word hs_peak_memory(void);
/* How much address space the process may hope to reserve. */
HS_API Word hs_address_space(void);
/* Zeroed address space, which costs memory only once touched; null if there is not that much. */
HS_API void *hs_reserve(Word bytes);
HS_API void hs_prefer_huge_pages(void *start, Word bytes);
/* Gives back the memory behind a range whose contents no longer matter. */
HS_API void hs_release(void *start, Word bytes);
typedef enum { HS_NO_ACCESS, HS_READ_ONLY, HS_READ_WRITE } HsAccess;
HS_API void hs_protect(void *start, Word bytes, HsAccess access);
/* The handler returns whether the access may be tried again. */
HS_API void hs_on_memory_fault(int (*handler)(Word address));
/* Writing to a closed pipe, or past the limit on a file's size, is then an error that the library reports. */
HS_API void hs_survive_failed_writes(void);
/* The handler takes the next Ctrl-C, and one after that ends the program. A waiting system call fails with EINTR. */
HS_API void hs_on_first_interrupt(void (*handler)(void));
/* Calls the handler after each hundredth of a second of computing. */
HS_API void hs_start_ticks(void (*handler)(void));
/* Before a jump out of the handler of a memory fault or a tick. */
HS_API void hs_leave_signal_handler(void);
HS_API double hs_processor_seconds(void);
HS_API double hs_elapsed_seconds(void);

/* Non-local jumps. gcc's own save only what the function needs, and are several times faster. */
#ifdef HS_GCC
typedef void *HsJump[5];
#define HS_SET_JUMP(jump) __builtin_setjmp(jump)
#define HS_JUMP(jump) __builtin_longjmp(jump, 1)
#else
#include <setjmp.h>
typedef jmp_buf HsJump;
#define HS_SET_JUMP(jump) _setjmp(jump)
#define HS_JUMP(jump) _longjmp(jump, 1)
#endif

/* Zeroed memory from malloc, or else the end of the program. */
HS_API void *hs_calloc(Word count, Word size);

/* A growable stack of words. */
typedef struct {
  Word *items;
  Word count, capacity;
} HsVector;
HS_API HS_COLD void hs_grow_vector(HsVector *vector);

HS_INLINE void hs_push(HsVector *vector, Word item) {
  if (HS_UNLIKELY(vector->count == vector->capacity)) hs_grow_vector(vector);
  vector->items[vector->count++] = item;
}

#endif
