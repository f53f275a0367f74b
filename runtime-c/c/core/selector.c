/* Evaluates selector thunks during a collection, so that holding one half of a lazy pair does not keep the other
 * alive (Wadler, "Fixing some space leaks with a garbage collector"). Indirections go the same way. */
#include "selector.h"

/* Chains through the selected field may be any length. Those through the selector's operand use the C stack. */
enum { MAX_SELECTOR_NESTING = 64 };

static Word resolve_chain(const HsCondemned *condemned, Word x, int nesting);

/* The value of x, wherever it now is, or 0 if it has none yet. */
HS_INLINE Word selectee_value(const HsCondemned *condemned, Word x, int nesting) {
  if (!HS_TAG(x) && !HS_TAG(hs_forwarded(HS_AT(x, 0))) && nesting < MAX_SELECTOR_NESTING)
    x = resolve_chain(condemned, x, nesting + 1);
  while (!HS_IS_SMALL(x) && HS_TAG(*HS_OBJECT(x))) x = hs_forwarded(*HS_OBJECT(x));
  return HS_TAG(x) ? x : 0;
}

/* The selected field as a word, or 0 if it cannot be had. */
HS_INLINE Word selected_field(const HsCodeInfo *selector, Word value) {
  if (!value || HS_IS_SMALL(value) || HS_ID(*HS_OBJECT(value)) != selector->constructor) return 0;
  Word field = HS_OBJECT(value)[selector->field];
  if (!selector->is_raw) return field;
  return HS_FITS_SMALL(field) ? HS_SMALL(field) : 0;
}

/* Each selector on the way is a black hole, linked to the one before, until the end of the chain is known. */
static Word resolve_chain(const HsCondemned *condemned, Word x, int nesting) {
  Word *chain = 0;
  while (!HS_TAG(x) && hs_is_condemned(condemned, x)) {
    Word *thunk = (Word *)x, header = *thunk;
    if (HS_TAG(header)) {
      x = hs_forwarded(header);
      continue;
    }
    if (!(header & HS_REDUCIBLE)) break;
    *thunk = HS_BLACKHOLE_HEADER;
    Word field = thunk[1];
    if (HS_ID(header) != HS_ID_INDIRECTION)
      field = selected_field(&hs_program.info[HS_ID(header)], selectee_value(condemned, field, nesting));
    if (!field) {
      *thunk = header;
      break;
    }
    thunk[1] = (Word)chain;
    chain = thunk;
    x = field;
  }
  /* A chain that leads back into itself ends in a black hole, as it should. */
  for (; chain; chain = (Word *)chain[1])
    if ((Word)chain != x) *chain = hs_forwarding(x);
  return x;
}

Word hs_resolve_selector(HsCondemned condemned, Word thunk) { return resolve_chain(&condemned, thunk, 0); }
