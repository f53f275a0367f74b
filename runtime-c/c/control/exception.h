/* What threads and thunks need of exceptions. */
#ifndef HS_EXCEPTION_H
#define HS_EXCEPTION_H
#include "../system/system.h"

/* The running thread's innermost handler. */
typedef struct HsHandler HsHandler;
extern HsHandler *hs_handler;

/* Leaves the thunks under evaluation to start again; see Note [Restartable thunks]. */
HS_API HS_NORETURN void hs_raise_asynchronously(Word exception);
/* The same for an HsFault, which the library's handler turns into an exception. */
HS_API HS_NORETURN void hs_raise_fault(int fault);
/* Whether the library's handler has yet to call hs_take_fault, which it does once it has masked exceptions. */
HS_API int hs_has_fault(void);

#endif
