/* Threads and their stacks. A thread is named by the address of its record. */
#include "threads.h"

#include "../system/options.h"
#include "builtins.h"
#include "link.h"
#include <stdlib.h>

/* Room above the largest frame and its checkpoint, for the VM's own frames and for copying more captures than there
 * are. */
enum { SPARE_SLOTS = 32, MARK = 8, FORKED_STACK_MEGABYTES = 256 };
enum { HANDLER_SLOTS = 1 << 14, MOST_HANDLER_SLOTS = 1 << 20 };

Word *hs_hp, *hs_sp;
HsStack *hs_stack;
HsVector hs_stacks, hs_active_stacks;
VmThread *vm_thread;
Word *vm_frame_limit;

static HsVector all_threads, ended_threads;

void hs_set_watermark(HsStack *stack, Word *slot) { stack->watermark = slot; }

static void resize_stack(VmThread *thread, Word words) {
  HsStack *stack = &thread->stack;
  ptrdiff_t frame = 0, watermark = 0;
  if (stack->base) {
    frame = thread->frame - stack->base;
    watermark = stack->watermark - stack->base;
  }
  if (words > SIZE_MAX / sizeof(Word) || !(stack->base = realloc(stack->base, (size_t)words * sizeof(Word))))
    hs_heap_overflow();
  stack->top = thread->frame = stack->base + frame;
  stack->watermark = stack->base + watermark;
  thread->end = stack->base + words;
}

static VmThread *take_thread(void) {
  VmThread *thread = ended_threads.count ? VM_POINTER(ended_threads.items[--ended_threads.count]) : 0;
  if (!thread) {
    thread = hs_calloc(1, sizeof *thread);
    hs_push(&all_threads, VM_ADDRESS(thread));
    hs_push(&hs_stacks, VM_ADDRESS(&thread->stack));
  }
  hs_activate_stack(&thread->stack);
  resize_stack(thread, SPARE_SLOTS);
  return thread;
}

void vm_start_threads(void) {
  while (all_threads.count) {
    VmThread *thread = VM_POINTER(all_threads.items[--all_threads.count]);
    free(thread->stack.base);
    free(thread);
  }
  hs_stacks.count = hs_active_stacks.count = ended_threads.count = 0;
  vm_switch_thread(VM_ADDRESS(take_thread()));
}

/* As in compiled code. */
static Word most_stack_bytes(void) {
  if (hs_options.max_stack) return hs_options.max_stack;
  static Word largest;
  if (!largest) largest = HS_MIN(hs_physical_memory() / 4, hs_address_space() / 32);
  return VM_ADDRESS(vm_thread) == all_threads.items[0] ? largest : HS_MIN(largest, FORKED_STACK_MEGABYTES * HS_MB);
}

int vm_make_room(Word words) {
  Word depth = (Word)(vm_thread->frame - vm_thread->stack.base) + words, spare = 2 * vm_largest_frame + SPARE_SLOTS;
  Word size = (Word)(vm_thread->end - vm_thread->stack.base), most = most_stack_bytes() / sizeof(Word);
  int is_full = depth + spare > size, fits = !is_full || depth <= most;
  if (is_full) resize_stack(vm_thread, HS_MAX(depth, HS_MIN(2 * depth + SPARE_SLOTS, most)) + spare);
  else if (size > most + spare && depth < most / 2) resize_stack(vm_thread, most + spare);
  vm_frame_limit = vm_thread->end - spare;
  return fits;
}

/* Handlers that overflow in their turn get only so much. */
void vm_make_room_for_handlers(void) {
  Word depth = (Word)(vm_thread->frame - vm_thread->stack.base);
  if (depth < most_stack_bytes() / sizeof(Word) + MOST_HANDLER_SLOTS) vm_make_room(HANDLER_SLOTS);
}

Word hs_thread_self(void) { return VM_ADDRESS(vm_thread); }

Word hs_thread_new(Word action) {
  VmThread *thread = take_thread();
  *thread->frame++ = VM_RETURN_ADDRESS(vm_builtins.stop);
  *thread->frame++ = action;
  *thread->frame++ = VM_RETURN_ADDRESS(vm_builtins.perform);
  return VM_ADDRESS(thread);
}

void vm_switch_thread(Word thread) {
  vm_thread = VM_POINTER(thread);
  hs_stack = &vm_thread->stack;
  hs_activate_stack(hs_stack);
  vm_make_room(0);
}

void vm_end_thread(void) {
  vm_thread->frame = hs_stack->top = hs_stack->watermark = hs_stack->base;
  resize_stack(vm_thread, SPARE_SLOTS);
  hs_push(&ended_threads, VM_ADDRESS(vm_thread));
}

Word *vm_clean_caller(Word *frame) {
  const Cell *pc = VM_RETURN_PC(frame[-1]);
  Cell top = pc[VM_SITE_TOP], live = pc[VM_SITE_LIVE];
  frame -= top + 1;
  if (live == VM_ALL_LIVE) return frame;
  for (Cell i = 0; i < top; i++) {
    int is_live = top <= VM_NARROW_MASK ? live >> i & 1 : vm_wide_masks.start[live + i / 8] >> i % 8 & 1;
    if (!is_live) frame[i] = HS_SMALL(0);
  }
  return frame;
}

static void prepare_stack(VmThread *thread) {
  HsStack *stack = &thread->stack;
  Word *frame = stack->top = thread->frame;
  for (; frame > stack->base && !(frame[-1] & MARK); frame = vm_clean_caller(frame)) frame[-1] |= MARK;
  stack->watermark = HS_MIN(stack->watermark, frame);
}

void vm_collect(int is_major) {
  for (Word i = 0; i < all_threads.count; i++) {
    VmThread *thread = VM_POINTER(all_threads.items[i]);
    if (thread->stack.is_active) prepare_stack(thread);
  }
  hs_sp = vm_thread->frame;
  if (is_major) hs_collect_garbage();
  else hs_collect();
}
