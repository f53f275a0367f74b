/* Selector thunks, which the collector evaluates. */
#ifndef HS_SELECTOR_H
#define HS_SELECTOR_H
#include "condemned.h"

/* Does the selection of a condemned selector thunk if it can, and returns the word that then stands for it. If that
 * is still the thunk, the caller must copy or mark it, by the header that it has afterwards. */
HS_API Word hs_resolve_selector(HsCondemned condemned, Word thunk);

#endif
