/* What thunks and polls need of threads. */
#ifndef HS_THREAD_H
#define HS_THREAD_H
#include "../system/system.h"

/* False in the library's critical sections, and between an exception and its handler. */
HS_API int hs_may_interrupt(void);
/* Performs the library's interrupt action, which may run other threads or raise. Returns whether that was allowed. */
HS_API int hs_interrupt(void);
HS_API void hs_end_slice_if_due(void);

#endif
