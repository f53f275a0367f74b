-- What the code shared by the kinds of map means by its types, for ordered maps.
#define KEY k
#define KEYED k
#define MAP Map k
#define NEW_KEY j
#define NEW_MAP Map j
#define SET Set k
#define KIND "Map"
