/* A hash table from addresses to words other than 0. */
#ifndef HS_ADDRESS_MAP_H
#define HS_ADDRESS_MAP_H
#include "system.h"

typedef struct {
  Word address, value;
} HsMapEntry;

/* All zeros is an empty one. Unused entries have the address 0. */
typedef struct {
  HsMapEntry *entries;
  Word count, capacity;
} HsAddressMap;

/* Where the value for an address is kept, until the next call. It is 0 if the address is new. */
HS_API Word *hs_map_slot(HsAddressMap *map, Word address);

#endif
