/* Checks the heap after a collection. From the stacks and the permanent constants, every pointer must lead to a
 * well-formed object in an occupied part of a space, or outside them all; and every old slot that points to a young
 * object must be remembered. */
#include "verify.h"

#include "../system/address_map.h"
#include "heap.h"
#include "../system/stack.h"
#include <stdlib.h>

/* Returns whether the address is new. */
static int add_address(HsAddressMap *set, Word address) { return (*hs_map_slot(set, address))++ == 0; }

typedef struct {
  HsAddressMap seen, remembered;
  HsVector pending;
} Verifier;

static void verify_that(int holds, const char *complaint) {
  if (!holds) hs_abort(HS_EXIT_FAILURE, complaint);
}

static int space_holds(const HsSpace *space, const Word *object) {
  return (Word)object - (Word)space->start < hs_used_bytes(space);
}

static void verify_word(Verifier *verifier, Word x) {
  if (HS_IS_SMALL(x)) return;
  Word *object = HS_OBJECT(x);
  int in_heap = hs_in_range(hs_all_spaces(), x);
  verify_that(object && HS_TAG(x) != HS_TAG_UPDATE, "corrupt heap: a word is neither a pointer nor an immediate");
  verify_that(!in_heap || space_holds(&hs_heap.old, object) || space_holds(&hs_heap.survivors, object),
              "corrupt heap: a pointer leads to free space");
  verify_that(!HS_TAG(x) || !HS_TAG(*object), "corrupt heap: a value has no header");
  if (add_address(&verifier->seen, (Word)object)) hs_push(&verifier->pending, (Word)object);
}

static void verify_object(Verifier *verifier, Word *object) {
  HsSlots slots = hs_slots_or_value(object);
  verify_that(HS_TAG(*object) || slots.end <= object + hs_object_size(object), "corrupt heap: a header is malformed");
  for (Word *slot = slots.start; slot < slots.end; slot++) {
    if (!HS_IS_YOUNG(object) && hs_points_to_young(*slot))
      verify_that(!add_address(&verifier->remembered, (Word)slot), "corrupt heap: an old slot is not remembered");
    verify_word(verifier, *slot);
  }
}

void hs_verify_heap(void) {
  Verifier verifier = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
  for (Word i = 0; i < hs_heap.remembered.count; i++) add_address(&verifier.remembered, hs_heap.remembered.items[i]);
  for (Word i = 0; i < hs_stacks.count; i++) {
    const HsStack *stack = (HsStack *)hs_stacks.items[i];
    for (Word *slot = stack->base; slot < stack->top; slot++)
      if (*slot != hs_idle_frame) verify_word(&verifier, *slot - hs_frame_tag(*slot));
  }
  for (Word i = hs_program.collectable_count; i < hs_program.constant_count; i++)
    verify_word(&verifier, (Word)hs_constants[i]);
  while (verifier.pending.count) verify_object(&verifier, (Word *)verifier.pending.items[--verifier.pending.count]);
  free(verifier.seen.entries);
  free(verifier.remembered.entries);
  free(verifier.pending.items);
}
