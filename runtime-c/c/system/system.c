/* The operating system, through POSIX. */
#include "system.h"

#include "../include/support.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

#ifdef __APPLE__
#define PEAK_MEMORY_UNIT 1
#else
#define PEAK_MEMORY_UNIT HS_KB
#endif

/* WebAssembly has no signals. */
#ifdef __EMSCRIPTEN__
#define sigaltstack(stack, old) (void)(stack)
#define setitimer(timer, period, old) (void)(period)
#endif

#define TICK_MICROSECONDS 10000
#define HAS_NARROW_ADDRESSES (sizeof(void *) < sizeof(Word))
#define HALF_OF_NARROW_ADDRESSES ((Word)1 << 31)

const char *(*hs_finish_output)(void);
void (*hs_at_end)(void);

static void write_error(const char *text) {
  if (write(STDERR_FILENO, text, strlen(text)) < 0) return;
}

static void begin_message(void) {
  if (hs_argc == 0) return;
  const char *slash = strrchr(hs_argv[0], '/');
  write_error(slash ? slash + 1 : hs_argv[0]);
  write_error(": ");
}

void hs_abort(int status, const char *message) {
  if (hs_finish_output) hs_finish_output();
  begin_message();
  write_error(message);
  write_error("\n");
  if (hs_at_end) hs_at_end();
  _exit(status);
}

void hs_die_of_signal(int number) {
  if (hs_finish_output) hs_finish_output();
  if (hs_at_end) hs_at_end();
  signal(number, SIG_DFL);
  raise(number);
  _exit(128 + number);
}

void hs_exit_process(int64_t status) {
  if (status < 0 && status >= -127) hs_die_of_signal((int)-status);
  const char *unwritten = hs_finish_output ? hs_finish_output() : 0;
  if (unwritten) {
    const char *parts[] = {"cannot write ", unwritten, ": ", strerror(errno), "\n"};
    begin_message();
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) write_error(parts[i]);
    if (status == 0) status = HS_EXIT_FAILURE;
  }
  if (hs_at_end) hs_at_end();
  exit(status >= 0 && status <= 255 ? (int)status : 255);
}

/* POSIX cannot tell, so each system is asked in its own way. Failing that, the program's name must do. */
void *hs_executable_path(void) {
  static char *path;
#ifdef __APPLE__
  char given[4096];
  if (!path && _NSGetExecutablePath(given, &(uint32_t){sizeof given}) == 0) path = realpath(given, 0);
#else
  if (!path) path = realpath("/proc/self/exe", 0);
#endif
  if (!path && hs_argc > 0) path = realpath(hs_argv[0], 0);
  return path ? path : hs_argc > 0 ? hs_argv[0] : "";
}

void hs_heap_overflow(void) { hs_abort(HS_EXIT_HEAP_OVERFLOW, "heap exhausted (+RTS -M<size> sets the limit)"); }

/* The limit of a container on Linux, or 0. */
static Word container_memory(void) {
  char text[32] = "";
  int file = open("/sys/fs/cgroup/memory.max", O_RDONLY);
  if (file < 0) return 0;
  int has_read = read(file, text, sizeof text - 1) > 0;
  close(file);
  return has_read ? strtoull(text, 0, 10) : 0;
}

Word hs_page_bytes(void) { return (Word)sysconf(_SC_PAGESIZE); }

Word hs_physical_memory(void) {
  static Word bytes;
  if (bytes) return bytes;
  long pages = sysconf(_SC_PHYS_PAGES);
  Word limit = container_memory();
  bytes = pages > 0 ? (Word)pages * hs_page_bytes() : 4096 * HS_MB;
  return bytes = limit ? HS_MIN(bytes, limit) : bytes;
}

Word hs_peak_memory(void) {
  struct rusage usage;
  return getrusage(RUSAGE_SELF, &usage) ? 0 : (Word)usage.ru_maxrss * PEAK_MEMORY_UNIT;
}

Word hs_address_space(void) {
  struct rlimit limit;
  Word most = HAS_NARROW_ADDRESSES ? HALF_OF_NARROW_ADDRESSES : UINT64_MAX;
  return getrlimit(RLIMIT_AS, &limit) || limit.rlim_cur == RLIM_INFINITY ? most : HS_MIN((Word)limit.rlim_cur, most);
}

void *hs_reserve(Word bytes) {
#ifdef __EMSCRIPTEN__
  /* Its mmap would touch every page. */
  char *start = sbrk((intptr_t)(bytes + HS_REGION));
#else
  char *start = mmap(0, bytes + HS_REGION, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
#endif
  if (start == MAP_FAILED) return 0;
  /* gcc widens a 32-bit address by copying its top bit, so a range must lie in one half of the address space. */
  if (HAS_NARROW_ADDRESSES && HALF_OF_NARROW_ADDRESSES - (uintptr_t)start <= bytes + HS_REGION) {
    void *elsewhere = hs_reserve(bytes);
    munmap(start, bytes + HS_REGION);
    return elsewhere;
  }
#ifdef MADV_NOHUGEPAGE
  /* Some systems would otherwise spend a huge page on each stack and table, however little of it is used. */
  madvise(start, bytes + HS_REGION, MADV_NOHUGEPAGE);
#endif
  return start + -(Word)start % HS_REGION;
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
static void (*interrupt_handler)(void), (*tick_handler)(void);

/* What the program that hosts the runtime had set, for SIGSEGV and for SIGBUS. */
static struct sigaction hosts_actions[2];

static void pass_fault_on(int number, siginfo_t *info, void *context) {
  const struct sigaction *action = &hosts_actions[number == SIGBUS];
  if (action->sa_flags & SA_SIGINFO && action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN) {
    action->sa_sigaction(number, info, context);
  } else {
    signal(number, SIG_DFL);
    raise(number);
  }
}

static void on_signal(int number, siginfo_t *info, void *context) {
  int interrupted_errno = errno;
  if (number == SIGINT) {
    interrupt_handler();
  } else if (number == SIGVTALRM) {
    tick_handler();
  } else if (!memory_fault_handler((Word)info->si_addr)) {
    pass_fault_on(number, info, context);
  }
  errno = interrupted_errno;
}

static sigset_t handled_signals(void) {
  static const int numbers[] = {SIGINT, SIGVTALRM, SIGSEGV, SIGBUS};
  sigset_t set;
  sigemptyset(&set);
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) sigaddset(&set, numbers[i]);
  return set;
}

static void handle_signal(int number, int flags) {
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | flags};
  action.sa_sigaction = on_signal;
  action.sa_mask = handled_signals();
  sigaction(number, &action, 0);
}

void hs_on_memory_fault(int (*handler)(Word address)) {
  static char signal_stack[1 << 16];
  stack_t stack = {.ss_sp = signal_stack, .ss_size = sizeof signal_stack};
  if (!memory_fault_handler) {
    sigaction(SIGSEGV, 0, &hosts_actions[0]);
    sigaction(SIGBUS, 0, &hosts_actions[1]);
  }
  memory_fault_handler = handler;
  sigaltstack(&stack, 0);
  handle_signal(SIGSEGV, 0);
  handle_signal(SIGBUS, 0);
}

static void pass_over_signal(int number) { (void)number; }

/* Unlike SIG_IGN, a handler is not passed on to child processes. */
void hs_survive_failed_writes(void) {
  struct sigaction action = {.sa_flags = SA_RESTART};
  action.sa_handler = pass_over_signal;
  sigaction(SIGPIPE, &action, 0);
  sigaction(SIGXFSZ, &action, 0);
}

void hs_on_first_interrupt(void (*handler)(void)) {
  interrupt_handler = handler;
  handle_signal(SIGINT, (int)SA_RESETHAND);
}

void hs_start_ticks(void (*handler)(void)) {
  static const struct itimerval period = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
  tick_handler = handler;
  handle_signal(SIGVTALRM, SA_RESTART);
  setitimer(ITIMER_VIRTUAL, &period, 0);
}

void hs_leave_signal_handler(void) {
  sigset_t handled = handled_signals();
  sigprocmask(SIG_UNBLOCK, &handled, 0);
}

double hs_processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

double hs_elapsed_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void *hs_calloc(Word count, Word size) {
  void *memory = count <= SIZE_MAX / size ? calloc(HS_MAX(count, 1), size) : 0;
  if (!memory) hs_heap_overflow();
  return memory;
}

void hs_grow_vector(HsVector *vector) {
  vector->capacity = HS_MAX(2 * vector->capacity, 256);
  vector->items = realloc(vector->items, vector->capacity * sizeof(Word));
  if (!vector->items) hs_heap_overflow();
}
