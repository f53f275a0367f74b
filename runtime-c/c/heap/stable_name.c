/* Numbers for objects, which stay the same when the objects move. An immediate is its own name, and is odd. */
#include "../system/address_map.h"
#include "compact.h"
#include "condemned.h"
#include "large.h"
#include <stdlib.h>

/* They are apart so that a minor collection takes no time over the old. */
static HsAddressMap young_names, old_names;
static Word last_name;

static Word *name_slot(Word x) { return hs_map_slot(HS_IS_YOUNG(x) ? &young_names : &old_names, x); }

/* Where an object is once tracing is over, or 0 if it is gone. A thunk is gone when it has been updated. */
static Word new_address(const HsCondemned *condemned, Word x) {
  while (hs_is_condemned(condemned, x)) {
    Word header = *HS_OBJECT(x);
    if (HS_TAG(x) ? !HS_TAG(header) : HS_TAG(header) != HS_TAG_UPDATE) return 0;
    x = hs_forwarded(header);
  }
  if (!condemned->is_marking) return x;
  return HS_TAG(x) && *HS_OBJECT(x) & HS_LARGE && !hs_is_marked_large(HS_OBJECT(x)) ? 0 : hs_compacted(x);
}

static void move_names(HsCondemned condemned) {
  int major = condemned.is_marking;
  HsAddressMap stale[2];
  stale[0] = young_names, stale[1] = old_names;
  young_names = (HsAddressMap){0, 0, 0};
  if (major) old_names = young_names;
  for (HsAddressMap *map = stale; map <= stale + major; map++) {
    for (Word i = 0; i < map->capacity; i++) {
      Word x = map->entries[i].address ? new_address(&condemned, map->entries[i].address) : 0;
      if (x && !*name_slot(x)) *name_slot(x) = map->entries[i].value;
    }
    free(map->entries);
  }
}

Word hs_stable_name(Word x) {
  if (!HS_TAG(x) && HS_TAG(HS_AT(x, 0))) x = HS_AT(x, 0);
  if (HS_IS_SMALL(x)) return x;
  hs_after_tracing = move_names;
  Word *name = name_slot(x);
  if (!*name) *name = last_name += 2;
  return *name;
}
