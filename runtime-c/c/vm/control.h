/* The slow paths of the interpreter's loop. Each starts from the running thread's frame, which it may move, and
 * returns the code that goes on in the frame that it leaves there. */
#ifndef VM_CONTROL_H
#define VM_CONTROL_H
#include "threads.h"

/* Arguments and results on their way between frames. Not a root. */
extern Word vm_operands[];

/* Runs the VM's own code in a new frame that holds one word, which is replaced by the result or the exception. */
HsVmEnding vm_interpret(const Cell *code, Word *word);

void vm_start_control(void);
/* Grows the stack, collects, and delivers what interrupts are due. */
const Cell *vm_poll(void);
const Cell *vm_raise(Word exception);
/* Gives up the run, for the reason in hs_vm_problem. */
const Cell *vm_fail(void);
/* The frame holds a thunk that is already being evaluated. */
const Cell *vm_await_thunk(void);
/* The frame holds the contents of a frozen thunk. */
const Cell *vm_thaw(void);
/* Calls any function on the first of vm_operands. */
const Cell *vm_apply(Word function, Word count);
/* How the run that has reached the VM's `stop` code ended. */
HsVmEnding vm_take_ending(void);

#endif
