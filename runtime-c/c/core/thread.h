/* What thunks need of threads. */
#ifndef HS_THREAD_H
#define HS_THREAD_H
#include "system.h"

/* Performs the library's interrupt action, which may run other threads or raise. Returns whether that was allowed. */
HS_API int hs_interrupt(void);

#endif
