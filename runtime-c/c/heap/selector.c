/* Evaluates selector thunks during a collection, so that holding one half of a lazy pair does not keep the other
 * alive (Wadler, "Fixing some space leaks with a garbage collector"). Indirections go the same way. */
#include "selector.h"

/* In the header of a selector that cannot be evaluated, until it is copied or marked, so that it is tried only once. */
#define STUCK_SELECTOR ((Word)1 << 63)

/* A selector that waits for its operand to be resolved is a black hole. Here are its address, its header and the chain
 * that led to it. */
static HsVector waiting_selectors;

/* The value of x, wherever it now is, or 0 if it has none yet. */
HS_INLINE Word selectee_value(Word x) {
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

/* A chain holds thunks that all stand for the same word. Each is a black hole, linked to the one before, until that
 * word is known. */
HS_INLINE Word *extend_chain(Word *chain, Word *thunk) {
  thunk[1] = (Word)chain;
  return thunk;
}

/* A chain that leads back into itself ends in a black hole, as it should. */
HS_INLINE void end_chain(Word *chain, Word x) {
  for (; chain; chain = (Word *)chain[1])
    if ((Word)chain != x) *chain = hs_forwarding(x);
}

/* Follows indirections and the operands of selectors, to a word that is neither. A selector starts a new chain. */
HS_INLINE Word descend_to_operand(const HsCondemned *condemned, Word x, Word **chain) {
  while (!HS_TAG(x) && hs_is_condemned(condemned, x)) {
    Word *thunk = (Word *)x, header = *thunk;
    if (HS_TAG(header)) {
      x = hs_forwarded(header);
      continue;
    }
    if ((header & (HS_REDUCIBLE | STUCK_SELECTOR)) != HS_REDUCIBLE) break;
    *thunk = HS_BLACKHOLE_HEADER;
    x = thunk[1];
    if (HS_ID(header) == HS_ID_INDIRECTION) {
      *chain = extend_chain(*chain, thunk);
    } else {
      hs_push(&waiting_selectors, (Word)thunk);
      hs_push(&waiting_selectors, header);
      hs_push(&waiting_selectors, (Word)*chain);
      *chain = 0;
    }
  }
  return x;
}

Word hs_resolve_selector(HsCondemned condemned, Word x) {
  Word *first = (Word *)x, *chain = 0;
  for (;;) {
    x = descend_to_operand(&condemned, x, &chain);
    end_chain(chain, x);
    if (!waiting_selectors.count) break;
    const Word *waiting = waiting_selectors.items + (waiting_selectors.count -= 3);
    Word *selector = (Word *)waiting[0], header = waiting[1];
    chain = (Word *)waiting[2];
    x = selected_field(&hs_program.info[HS_ID(header)], selectee_value(x));
    if (x) chain = extend_chain(chain, selector);
    else *selector = header | STUCK_SELECTOR, x = (Word)selector;
  }
  if (x == (Word)first) *first &= ~STUCK_SELECTOR;
  return x;
}
