/* Finds what a major collection keeps outside the spaces: large objects and top-level constants.
 * See Note [Collectable constants]. */
#include "copy.h"

#include <string.h>

static uint8_t *marked_sets;
static HsVector pending_sets, pending_objects;

static void mark_set(Word set) {
  if (marked_sets[set]) return;
  marked_sets[set] = 1;
  hs_push(&pending_sets, set);
}

void hs_mark_code(Word header) { mark_set(hs_program.info[HS_ID(header)].reach); }

static void keep_constant(Word index) {
  Word *constant = hs_constants[index];
  if (!HS_TAG(*constant) && *constant & HS_REACHES) hs_mark_code(*constant);
  hs_push(&pending_objects, (Word)constant);
}

void hs_start_marking(void) {
  Word set_count = (Word)1 + hs_program.collectable_count + hs_program.union_count;
  if (!marked_sets) marked_sets = hs_calloc(set_count, 1);
  memset(marked_sets, 0, set_count);
  marked_sets[0] = 1;
  for (Word index = hs_program.collectable_count; index < hs_program.constant_count; index++) keep_constant(index);
}

void hs_mark_outside(Word *object) {
  Word index = ((Word)object - (Word)hs_constants) / sizeof *hs_constants;
  if (index < hs_program.constant_count) {
    if (index < hs_program.collectable_count) mark_set(1 + index);
  } else if (*object & HS_REACHES) {
    mark_set(object[hs_object_size(object)]);
  } else if (*object & HS_LARGE && hs_mark_large(object)) {
    hs_push(&pending_objects, (Word)object);
  }
}

Word *hs_next_marked(void) {
  while (pending_sets.count) {
    Word index = pending_sets.items[--pending_sets.count] - 1;
    if (index < hs_program.collectable_count) {
      keep_constant(index);
    } else {
      const uint32_t *parts = hs_program.unions[index - hs_program.collectable_count];
      mark_set(parts[0]);
      mark_set(parts[1]);
    }
  }
  return pending_objects.count ? (Word *)pending_objects.items[--pending_objects.count] : 0;
}
