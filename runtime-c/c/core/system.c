/* The operating system, through POSIX. */
#include "system.h"

#include "../include/support.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

void (*hs_before_abort)(void);

static void write_error(const char *text) {
  if (write(STDERR_FILENO, text, strlen(text)) < 0) return;
}

void hs_abort(int status, const char *message) {
  if (hs_before_abort) hs_before_abort();
  if (hs_argc > 0) {
    const char *slash = strrchr(hs_argv[0], '/');
    write_error(slash ? slash + 1 : hs_argv[0]);
    write_error(": ");
  }
  write_error(message);
  write_error("\n");
  _exit(status);
}

void hs_heap_overflow(void) { hs_abort(HS_EXIT_HEAP_OVERFLOW, "heap exhausted (+RTS -M<size> sets the limit)"); }

Word hs_physical_memory(void) {
  long pages = sysconf(_SC_PHYS_PAGES);
  return pages > 0 ? (Word)pages * (Word)sysconf(_SC_PAGESIZE) : 4096 * HS_MB;
}

Word hs_address_space(void) {
  struct rlimit limit;
  return getrlimit(RLIMIT_AS, &limit) || limit.rlim_cur == RLIM_INFINITY ? UINT64_MAX : (Word)limit.rlim_cur;
}

void *hs_reserve(Word bytes) {
  char *start = mmap(0, bytes + HS_REGION, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start == MAP_FAILED ? 0 : start + -(Word)start % HS_REGION;
}

void hs_prefer_huge_pages(void *start, Word bytes) {
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#else
  (void)start, (void)bytes;
#endif
}

void hs_release(void *start, Word bytes) { madvise(start, bytes, MADV_DONTNEED); }

void hs_protect(void *start, Word bytes, HsAccess access) {
  static const int flags[] = {PROT_NONE, PROT_READ, PROT_READ | PROT_WRITE};
  if (mprotect(start, bytes, flags[access])) hs_abort(HS_EXIT_HEAP_OVERFLOW, "cannot protect memory");
}

static int (*memory_fault_handler)(Word address);

static void on_memory_signal(int number, siginfo_t *info, void *context) {
  (void)context;
  if (memory_fault_handler((Word)info->si_addr)) return;
  signal(number, SIG_DFL);
  raise(number);
}

void hs_on_memory_fault(int (*handler)(Word address)) {
  static char signal_stack[1 << 16];
  stack_t stack = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK};
  action.sa_sigaction = on_memory_signal;
  memory_fault_handler = handler;
  sigaltstack(&stack, 0);
  sigaction(SIGSEGV, &action, 0);
  sigaction(SIGBUS, &action, 0);
}

void hs_run_on_stack(void *start, Word bytes, void (*run)(void)) {
  static ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = start;
  context.uc_stack.ss_size = bytes;
  makecontext(&context, run, 0);
  setcontext(&context);
  hs_abort(HS_EXIT_FAILURE, "cannot switch stacks");
}

double hs_processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

double hs_elapsed_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void *hs_calloc(Word count, Word size) {
  void *memory = calloc(HS_MAX(count, 1), size);
  if (!memory) hs_heap_overflow();
  return memory;
}

void hs_grow_vector(HsVector *vector) {
  vector->capacity = HS_MAX(2 * vector->capacity, 256);
  vector->items = realloc(vector->items, vector->capacity * sizeof(Word));
  if (!vector->items) hs_heap_overflow();
}
