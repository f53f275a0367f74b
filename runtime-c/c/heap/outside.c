/* Finds what a major collection keeps outside the spaces: large objects, weak pointers and top-level constants.
 * See Note [Collectable constants]. */
#include "outside.h"

#include "../include/support.h"
#include "cache.h"
#include "large.h"
#include "../system/stack.h"
#include <string.h>

int64_t hs_dead_weak_count;

static uint8_t *marked_sets;
static HsVector pending_sets, pending_objects, undecided_weaks;
static Word marked_large_bytes;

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

/* A thunk that starts again needs the constants that it had finished with. Its header is beneath its update frame. */
static void mark_restartable_thunks(const HsStack *stack) {
  for (Word *slot = stack->base + 1, *top = stack == hs_stack ? hs_sp : stack->top; slot < top; slot++)
    if (HS_TAG(*slot) == HS_TAG_UPDATE && HS_SMALL_VALUE(slot[-1]) & HS_REACHES) hs_mark_code(HS_SMALL_VALUE(slot[-1]));
}

void hs_start_outside(void) {
  Word set_count = (Word)1 + hs_program.collectable_count + hs_program.union_count;
  if (!marked_sets) marked_sets = hs_calloc(set_count, 1);
  memset(marked_sets, 0, set_count);
  marked_sets[0] = 1;
  marked_large_bytes = 0;
  hs_start_caches();
  if (hs_program.has_restartable_thunks && hs_program.collectable_count)
    for (Word i = 0; i < hs_stacks.count; i++) mark_restartable_thunks((HsStack *)hs_stacks.items[i]);
  for (Word index = hs_program.collectable_count; index < hs_program.constant_count; index++) keep_constant(index);
}

void hs_mark_outside(Word *object) {
  Word index = ((Word)object - (Word)hs_constants) / sizeof *hs_constants;
  if (index < hs_program.constant_count) {
    if (index < hs_program.collectable_count) mark_set(1 + index);
  } else if (*object & HS_REACHES) {
    mark_set(object[hs_object_size(object)]);
  } else if (*object & HS_LARGE && hs_mark_large(object)) {
    marked_large_bytes += hs_object_size(object) * sizeof(Word);
    hs_push(*object == HS_WEAK_HEADER ? &undecided_weaks : &pending_objects, (Word)object);
  }
}

static int has_been_reached(const HsCondemned *condemned, Word x) {
  for (; !HS_IS_SMALL(x) && hs_is_condemned(condemned, x); x = hs_forwarded(*HS_OBJECT(x)))
    if (!HS_TAG(*HS_OBJECT(x))) return 0;
  return HS_IS_SMALL(x) || HS_TAG(*HS_OBJECT(x)) || !(*HS_OBJECT(x) & HS_LARGE) || hs_is_marked_large(HS_OBJECT(x));
}

/* Once all else is traced: keeps the weak pointers whose keys were reached, which may reach more keys. If there are
 * none, the keys of the rest are dead. */
static void decide_weak_pointers(const HsCondemned *condemned) {
  Word count = undecided_weaks.count;
  undecided_weaks.count = 0;
  for (Word i = 0; i < count; i++) {
    Word weak = undecided_weaks.items[i], key = hs_array_read(weak + HS_TAG_OBJECT, HS_WEAK_KEY);
    hs_push(has_been_reached(condemned, key) ? &pending_objects : &undecided_weaks, weak);
  }
  if (pending_objects.count) return;
  while (undecided_weaks.count) {
    Word weak = undecided_weaks.items[--undecided_weaks.count], *elements = &hs_array_read(weak + HS_TAG_OBJECT, 0);
    elements[HS_WEAK_CONTENT] = elements[HS_WEAK_REPLACEMENT];
    elements[HS_WEAK_KEY] = HS_SMALL(0);
    hs_dead_weak_count++;
    hs_push(&pending_objects, weak);
  }
}

Word *hs_next_kept(HsCondemned condemned, Word marked_bytes) {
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
  Word *cache = pending_objects.count ? 0 : hs_next_cache(marked_bytes + marked_large_bytes);
  if (cache) return cache;
  if (!pending_objects.count) decide_weak_pointers(&condemned);
  return pending_objects.count ? (Word *)pending_objects.items[--pending_objects.count] : 0;
}
