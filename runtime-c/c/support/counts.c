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
  const char *name; /* FILE:LINE:COLUMN, not ended by a zero */
  long name_length; /* 0 for no place, and where nothing has happened */
  uint64_t counts[COUNT_KINDS];
} CountedPlace;

static CountedPlace *counted_places;
static int64_t counted_place_count;

typedef struct {
  const char *text; /* as the emitter's `count_pending` writes it */
  uint64_t runs;
} CountedStretch;

static CountedStretch *counted_stretches;
static int64_t counted_stretch_count;

/* Adds zeroed entries to a table, so that it has this index. */
static void *grow_count_table(void *table, int64_t *count, int64_t index, size_t size) {
  int64_t wanted = 2 * index + 1;
  char *grown = realloc(table, (size_t)wanted * size);
  if (!grown) abort();
  memset(grown + (size_t)*count * size, 0, (size_t)(wanted - *count) * size);
  *count = wanted;
  return grown;
}

static void add_stretch_to_places(const CountedStretch *stretch) {
  for (const char *next = stretch->text; next && *next;) {
    char *end;
    long kind = strtol(next, &end, 10);
    long amount = strtol(end, &end, 10);
    long index = strtol(end, &end, 10);
    long length = strtol(end, &end, 10);
    if (index >= counted_place_count)
      counted_places = grow_count_table(counted_places, &counted_place_count, index, sizeof *counted_places);
    CountedPlace *place = &counted_places[index];
    place->name = end + 1;
    place->name_length = length;
    place->counts[kind] += (uint64_t)amount * stretch->runs;
    next = place->name + length;
  }
}

static void write_place_key(FILE *file, const CountedPlace *place, int *is_first) {
  fputs(*is_first ? "\n    \"" : ",\n    \"", file);
  *is_first = 0;
  const unsigned char *name = (const unsigned char *)place->name;
  for (const unsigned char *c = name; c < name + place->name_length; c++)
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
      if (!place->name_length || !(is_detailed || place->counts[COUNT_ENTRIES])) continue;
      write_place_key(file, place, &is_first);
      if (is_detailed) write_place_counts(file, place);
      else fprintf(file, "%llu", (unsigned long long)place->counts[COUNT_ENTRIES]);
    }
    fputs(is_detailed ? "\n  }\n" : "\n  },\n", file);
  }
}

static void write_counts(void) {
  for (int64_t i = 0; i < counted_stretch_count; i++) add_stretch_to_places(&counted_stretches[i]);
  const char *path = getenv("HSC_COUNTS") ? getenv("HSC_COUNTS") : "counts.json";
  FILE *file = fopen(path, "w");
  if (file) {
    fputs("{\n", file);
    write_count_members(file);
    fputs("}\n", file);
  }
  if (!file || fclose(file)) perror(path);
}

void hs_count(const char *text, int64_t stretch) {
  if (stretch >= counted_stretch_count) {
    if (!counted_stretches) atexit(write_counts);
    counted_stretches = grow_count_table(counted_stretches, &counted_stretch_count, stretch, sizeof *counted_stretches);
  }
  counted_stretches[stretch].text = text;
  counted_stretches[stretch].runs++;
}
