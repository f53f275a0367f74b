/* Alerts: Ctrl-C and a full heap, which come from outside the running code and wait until it can take an exception.
 * support.h has the library's side of them. */
#ifndef HS_ALERT_H
#define HS_ALERT_H
#include "../system/system.h"

/* Whether the library turns faults other than loops into exceptions. If not, they end the program. */
HS_API int hs_is_watching_alerts(void);
/* Reports that too much is live. */
HS_API void hs_alert_heap_overflow(void);
/* For an object too big to make. */
HS_API HS_NORETURN void hs_refuse_allocation(void);
/* From now on, polls are asked for at short intervals. */
HS_API void hs_start_time_slices(void);
/* Returns whether hs_mark_asynchronous has been called since this last was. */
HS_API int hs_take_asynchronous_mark(void);

/* If set, raises a fault without waiting for a poll. It returns if that is not safe just now. */
extern void (*hs_raise_at_once)(int fault);

#endif
