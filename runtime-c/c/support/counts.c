/* The counters of a program built with --count-ops. At exit they are written as JSON, to the file that HSC_COUNTS
 * names or else to counts.json. */
#include "../include/support.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order of the emitter's `count::Kind`. */
static const char *const count_names[] = {"direct_calls", "indirect_calls", "dispatches",  "closures",   "thunks",
                                          "constructors", "words",          "loads",       "forces",     "updates",
                                          "boxings",      "injections",     "projections", "primitives", "entries"};
enum { COUNT_CLOSURES = 3, COUNT_ENTRIES = 14, COUNT_KINDS };

typedef struct {
  const char *name; /* FILE:LINE:COLUMN, or empty, or null if nothing has happened there */
  uint64_t counts[COUNT_KINDS];
} CountedPlace;

static CountedPlace *counted_places;
static int64_t counted_place_count;

static void write_place_key(FILE *file, const char *name, int *is_first) {
  fputs(*is_first ? "\n    \"" : ",\n    \"", file);
  *is_first = 0;
  for (const unsigned char *c = (const unsigned char *)name; *c; c++)
    fprintf(file, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
  fputs("\": ", file);
}

static void write_place_counts(FILE *file, const CountedPlace *place) {
  const char *separator = "{";
  for (int kind = 0; kind < COUNT_KINDS; kind++) {
    if (!place->counts[kind]) continue;
    fprintf(file, "%s\"%s\": %llu", separator, count_names[kind], (unsigned long long)place->counts[kind]);
    separator = ", ";
  }
  fputs("}", file);
}

static void write_count_members(FILE *file) {
  const CountedPlace *end = counted_places + counted_place_count;
  for (int kind = 0; kind < COUNT_ENTRIES; kind++) {
    uint64_t total = kind == COUNT_CLOSURES ? hs_partial_application_count : 0;
    for (const CountedPlace *place = counted_places; place < end; place++) total += place->counts[kind];
    fprintf(file, "  \"%s\": %llu,\n", count_names[kind], (unsigned long long)total);
  }
  for (int is_detailed = 0; is_detailed <= 1; is_detailed++) {
    int is_first = 1;
    fputs(is_detailed ? "  \"places\": {" : "  \"entries\": {", file);
    for (const CountedPlace *place = counted_places; place < end; place++) {
      if (!place->name || !*place->name || !(is_detailed || place->counts[COUNT_ENTRIES])) continue;
      write_place_key(file, place->name, &is_first);
      if (is_detailed) write_place_counts(file, place);
      else fprintf(file, "%llu", (unsigned long long)place->counts[COUNT_ENTRIES]);
    }
    fputs(is_detailed ? "\n  }\n" : "\n  },\n", file);
  }
}

static void write_counts(void) {
  const char *path = getenv("HSC_COUNTS") ? getenv("HSC_COUNTS") : "counts.json";
  FILE *file = fopen(path, "w");
  if (file) {
    fputs("{\n", file);
    write_count_members(file);
    fputs("}\n", file);
  }
  if (!file || fclose(file)) perror(path);
}

static void make_room_for_place(int64_t place) {
  if (!counted_places) atexit(write_counts);
  int64_t count = 2 * place + 1;
  counted_places = realloc(counted_places, (size_t)count * sizeof *counted_places);
  if (!counted_places) abort();
  memset(counted_places + counted_place_count, 0, (size_t)(count - counted_place_count) * sizeof *counted_places);
  counted_place_count = count;
}

void hs_count(int64_t place, const char *name, int64_t kind, int64_t amount) {
  if (place >= counted_place_count) make_room_for_place(place);
  counted_places[place].name = name;
  counted_places[place].counts[kind] += (uint64_t)amount;
}
