/* Prints the collector's statistics, however the program ends. */
#include "statistics.h"

#include "../system/options.h"
#include <stdio.h>
#include <stdlib.h>

HsStatistics hs_statistics;

/* If C has ended the program, it may be using the heap pointer's register. */
static Word nursery_bytes_in_use(void) {
  Word bytes = (Word)hs_hp - (Word)hs_heap.nursery.start;
  return bytes < hs_space_bytes(&hs_heap.nursery) ? bytes : 0;
}

static void print_bytes(Word bytes, const char *what) {
  fprintf(stderr, "%16llu bytes %s\n", (unsigned long long)bytes, what);
}

static void print_collections(Word count, const char *kind, double seconds) {
  fprintf(stderr, "%16llu %s collections, %.3fs\n", (unsigned long long)count, kind, seconds);
}

static void print_statistics_once(void) {
  if (!hs_at_end) return;
  hs_at_end = 0;
  print_bytes(hs_statistics.allocated + nursery_bytes_in_use(), "allocated");
  print_bytes(hs_statistics.copied, "copied during GC");
  print_bytes(hs_statistics.most_live, "maximum residency");
  if (hs_peak_memory()) print_bytes(hs_peak_memory(), "of memory at the peak");
  print_collections(hs_statistics.minor, "minor", hs_statistics.seconds[0]);
  print_collections(hs_statistics.major, "major", hs_statistics.seconds[1]);
  fprintf(stderr, "%15.3fs in all\n", hs_processor_seconds());
}

void hs_start_statistics(void) {
  if (hs_options.statistics) atexit(hs_at_end = print_statistics_once);
}
