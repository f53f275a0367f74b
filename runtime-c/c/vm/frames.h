/* Frames that a running function slips beneath itself. Each of these yields where its own frame then is. */
#ifndef VM_FRAMES_H
#define VM_FRAMES_H
#include "instructions.h"

/* For the tracer: a frame whose cell will receive the function's result, unless it was tail-called above one. */
Word *vm_watch_result(Word *frame, Cell registers);

/* Note [Checkpoints]
 * A thread that is interrupted while it waits inside unsafePerformIO cannot go on from there, as it has given up its
 * place in the queue. So in a program that has threads, such an action starts by leaving a copy of its frame, which
 * goes on at `pc`. That copy is what Note [Frozen thunks] then keeps. */
Word *vm_push_checkpoint(Word *frame, const Cell *pc);

#endif
