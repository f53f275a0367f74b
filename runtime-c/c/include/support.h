/* What the runtime offers to the libraries' C files. */
#ifndef HS_SUPPORT_H
#define HS_SUPPORT_H
#include <stdint.h>

/* The program's name and arguments, without the runtime's options. */
extern int hs_argc;
extern char **hs_argv;

/* Called, if set, however the program ends; perhaps in a signal handler. Yields null, or the name of a file that it
 * could not write, with the reason in errno. */
extern const char *(*hs_finish_output)(void);

void *hs_executable_path(void);

/* How many partial applications have been made so far. */
extern uint64_t hs_partial_application_count;

/* How many weak pointers have lost their keys so far. */
extern int64_t hs_dead_weak_count;

/* A status below zero is a signal to die of. Success becomes failure if the last output cannot be written. */
void hs_exit_process(int64_t status);

/* What the runtime raises by itself. Hsc.Exception.Handling mirrors this and the next. */
enum HsFault { HS_FAULT_NONE, HS_FAULT_LOOP, HS_FAULT_STACK, HS_FAULT_HEAP, HS_FAULT_INTERRUPT, HS_FAULT_COUNT };
enum HsMasking { HS_UNMASKED, HS_MASKED_INTERRUPTIBLE, HS_MASKED_UNINTERRUPTIBLE };

/* Why the exception just caught was raised: HS_FAULT_NONE if by the program. Reading resets it. */
int64_t hs_take_fault(void);
/* Ends the program as a fault does that nothing catches. */
void hs_end_by_fault(int64_t fault);
/* The next exception to be raised comes from outside the thunks that it abandons. */
void hs_mark_asynchronous(void);

/* Marks the start of an action that a thunk performs. Only the VM needs to know. */
void hs_begin_lazy_action(void);

/* From now on Ctrl-C and overflows are exceptions. Of two bytes that never move, the first holds the running
 * thread's HsMasking, and the second is set when an alert comes. */
void hs_watch_alerts(void *masking_state);
/* The fault that is waiting to be raised, if there is one and the thread is masked no more than this. */
int64_t hs_due_alert(int64_t masking);
int64_t hs_take_alert(int64_t masking);

/* The cells of the callback that has just begun. */
void *hs_callback_cells(void);

#endif
