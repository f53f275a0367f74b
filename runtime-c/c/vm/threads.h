/* Threads and their stacks, which are arrays from malloc that grow by moving.
 *
 * Note [Frames]
 * A frame is a function's registers, and the slot beneath it holds the return address, disguised as an immediate.
 * The three cells before that address are its *site*: a mask of the caller's live registers, the register (`top`) that
 * holds the return address, and the register for the result. So frames can be walked, and do not depend on where they
 * lie. Dead registers hold anything, until a walk clears them for the collector.
 *
 * That walk marks each return address. One that is still marked the next time has not been returned to, so the stack
 * beneath it is as the collector left it, and a deep stack is not scanned over and over. */
#ifndef VM_THREADS_H
#define VM_THREADS_H
#include "../system/stack.h"
#include "instructions.h"

#define VM_RETURN_ADDRESS(pc) (VM_ADDRESS(pc) << 4 | HS_TAG_IMMEDIATE)
#define VM_RETURN_PC(word) ((const Cell *)VM_POINTER((word) >> 4))

/* Outside the interpreter's loop, a thread has a frame on top that holds nothing, and goes on by returning from it. */
typedef struct {
  HsStack stack;
  Word *frame, *end;
} VmThread;

extern VmThread *vm_thread;
/* Any frame that starts at or below this fits the running thread's stack. */
extern Word *vm_frame_limit;

/* Forgets all threads and roots, and makes the main thread. */
void vm_start_threads(void);
/* Makes room for a frame that starts this many words above the running thread's. Returns false if the stack is then
 * over its limit. */
int vm_make_room(Word words);
/* Past the limit, after an overflow. A thunk of the library that overflowed in a handler would raise for ever after. */
void vm_make_room_for_handlers(void);
void vm_switch_thread(Word thread);
void vm_end_thread(void);

/* Clears the dead registers of the frame that this one returns to, and yields that. */
Word *vm_clean_caller(Word *frame);
void vm_collect(int is_major);

#endif
