/* What a major collection keeps outside the spaces. */
#ifndef HS_OUTSIDE_H
#define HS_OUTSIDE_H
#include "condemned.h"

/* hs_next_kept yields each marked object outside the spaces, and each cache, once, and then null. It is called when
 * all else is traced, with the bytes marked in the spaces so far. */
HS_API void hs_start_outside(void);
HS_API void hs_mark_outside(Word *object);
HS_API void hs_mark_code(Word header);
HS_API Word *hs_next_kept(HsCondemned condemned, Word marked_bytes);

#endif
