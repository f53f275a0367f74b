/* What a major collection keeps outside the spaces. */
#ifndef HS_MARK_H
#define HS_MARK_H
#include "condemned.h"

/* A major collection marks what it finds outside the spaces. hs_next_marked yields each marked object that may
 * point into them, once, and then null. It is called when all else is traced, with the bytes copied so far. */
HS_API void hs_start_marking(void);
HS_API void hs_mark_outside(Word *object);
HS_API void hs_mark_code(Word header);
HS_API Word *hs_next_marked(HsCondemned condemned, Word copied);

#endif
