/* What the runtime offers to the libraries' C files. */
#ifndef HS_SUPPORT_H
#define HS_SUPPORT_H
#include <stdint.h>

/* The program's name and arguments, without the runtime's options. */
extern int hs_argc;
extern char **hs_argv;

/* Called, if set, before the program stops for want of stack or heap. It may run in a signal handler. */
extern void (*hs_before_abort)(void);

/* How many partial applications have been made so far. */
extern uint64_t hs_partial_application_count;

/* How many weak pointers have lost their keys so far. */
extern int64_t hs_dead_weak_count;

/* Why the exception just caught was raised: 0 if by the program, 1 if by a thunk that needs its own value.
 * Reading resets it. */
int64_t hs_take_fault(void);

/* The cells of the callback that has just begun. */
void *hs_callback_cells(void);

#endif
