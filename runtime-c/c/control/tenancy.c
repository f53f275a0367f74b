/* Gives threads their stacks, and parks those that must wait for one. See Note [Shared stacks]. */
#include "tenancy.h"

#include <stdlib.h>
#include <string.h>

/* Systems limit the number of mappings, and each stack makes two. */
enum { USUAL_STACKS = 128, MOST_STACKS = 24000 };
/* A tenant with more roots than this is dear to park, and so many are passed over before another stack is made. */
enum { SHALLOW_BYTES = 1024, MOST_PASSED_OVER = 4 };
/* A larger block is freed when its thread ends. */
enum { KEPT_BYTES = 4096 };

static HsVector forked_stacks, vacant_stacks, retired_threads;

/* C may hand out the addresses of its variables, and the sanitizer has its own record of each frame. */
static int may_share(void) {
#ifdef HS_ADDRESS_SANITIZER
  return 0;
#else
  return !hs_program.has_callbacks;
#endif
}

static HsStack *stack_to_share(void) {
  static Word turn;
  for (int passed = 0; passed < MOST_PASSED_OVER; passed++) {
    HsStack *stack = (HsStack *)forked_stacks.items[turn++ % forked_stacks.count];
    if (hs_stack_bytes(stack) <= SHALLOW_BYTES || forked_stacks.count == MOST_STACKS) return stack;
  }
  return 0;
}

static HsStack *choose_stack(void) {
  if (vacant_stacks.count) return (HsStack *)vacant_stacks.items[--vacant_stacks.count];
  HsStack *stack = forked_stacks.count >= USUAL_STACKS && may_share() ? stack_to_share() : 0;
  if (stack) return stack;
  if (forked_stacks.count == MOST_STACKS)
    hs_abort(HS_EXIT_FAILURE, "a program that C calls back may have at most 24,000 threads at once");
  hs_push(&forked_stacks, (Word)(stack = hs_create_forked_stack()));
  return stack;
}

static void fill_block(HsThread *thread, const Word *roots, Word root_bytes, const char *native, Word native_bytes) {
  HsStack *parked = &thread->parked;
  if (root_bytes + native_bytes > thread->capacity) {
    free(parked->base);
    parked->base = hs_calloc(1, thread->capacity = root_bytes + native_bytes);
  }
  parked->watermark = memcpy(parked->base, roots, root_bytes);
  parked->top = memcpy((char *)parked->base + root_bytes, native, thread->native_bytes = native_bytes);
  hs_activate_stack(parked);
}

HsThread *hs_create_thread(Word action) {
  HsThread *thread;
  if (retired_threads.count) {
    thread = (HsThread *)retired_threads.items[--retired_threads.count];
  } else {
    thread = hs_calloc(1, sizeof *thread);
    hs_push(&hs_stacks, (Word)&thread->parked);
  }
  thread->stack = choose_stack();
  thread->stack->sharers++;
  thread->parked.reserve = HS_RESERVE_INTACT;
  fill_block(thread, &action, sizeof action, "", 0);
  return thread;
}

static void vacate(HsStack *stack) {
  hs_set_watermark(stack, stack->top = stack->base);
  stack->tenant = 0;
}

static void park(HsThread *thread) {
  HsStack *stack = thread->stack;
  char *native = hs_context_depth(&thread->context);
  fill_block(thread, stack->base, hs_stack_bytes(stack), native, (Word)(stack->native + stack->bytes - native));
  thread->parked.reserve = stack->reserve;
  vacate(stack);
}

void hs_move_in(HsThread *thread) {
  HsStack *stack = thread->stack, *parked = &thread->parked;
  if (stack->tenant) park(stack->tenant);
  hs_set_reserve(parked->reserve);
  memcpy(stack->base, parked->base, hs_stack_bytes(parked));
  memcpy(stack->native + stack->bytes - thread->native_bytes, parked->top, thread->native_bytes);
  stack->top = stack->base + (parked->top - parked->base);
  stack->tenant = thread;
  parked->top = parked->base;
}

void hs_retire_thread(HsThread *thread) {
  vacate(thread->stack);
  if (--thread->stack->sharers == 0) hs_push(&vacant_stacks, (Word)thread->stack);
  if (thread->capacity > KEPT_BYTES) {
    free(thread->parked.base);
    thread->parked.base = thread->parked.watermark = thread->parked.top = 0;
    thread->capacity = 0;
  }
  hs_push(&retired_threads, (Word)thread);
}
