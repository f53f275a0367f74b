-- What the code shared by the kinds of map means by its types, for maps from Int.
#define KEY Key
#define KEYED
#define MAP IntMap
#define NEW_KEY Key
#define NEW_MAP IntMap
#define SET IntSet
#define KIND "IntMap"
