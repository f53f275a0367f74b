/* Writing to handles. */
#ifndef HS_HANDLE_OUTPUT_H
#define HS_HANDLE_OUTPUT_H

/* An unbuffered handle that is not a terminal is written a line at a time, unless other I/O comes first. That I/O calls
 * this, which writes the start of a line if a handle still holds one. */
void hs_settle_deferred_output(void);

#endif
