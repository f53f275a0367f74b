/* Open addressing, in a table that is at most half full. */
#include "address_map.h"

#include <stdlib.h>

static HsMapEntry *address_entry(const HsAddressMap *map, Word address) {
  Word index = address * 0x9e3779b97f4a7c15u >> 24, mask = map->capacity - 1;
  while (map->entries[index & mask].address && map->entries[index & mask].address != address) index++;
  return &map->entries[index & mask];
}

static void grow_address_map(HsAddressMap *map) {
  Word capacity = HS_MAX(4 * map->capacity, 64);
  HsAddressMap bigger = {hs_calloc(capacity, sizeof(HsMapEntry)), map->count, capacity};
  for (Word i = 0; i < map->capacity; i++)
    if (map->entries[i].address) *address_entry(&bigger, map->entries[i].address) = map->entries[i];
  free(map->entries);
  *map = bigger;
}

Word *hs_map_slot(HsAddressMap *map, Word address) {
  if (2 * map->count >= map->capacity) grow_address_map(map);
  HsMapEntry *entry = address_entry(map, address);
  map->count += !entry->address;
  entry->address = address;
  return &entry->value;
}
