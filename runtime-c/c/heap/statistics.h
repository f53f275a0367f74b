/* What `+RTS -s` prints. */
#ifndef HS_STATISTICS_H
#define HS_STATISTICS_H
#include "heap.h"

typedef struct {
  Word minor, major, allocated, copied, most_live;
  double seconds[2]; /* of minor collections, and of major ones */
} HsStatistics;
extern HsStatistics hs_statistics;

/* If the options ask for it, has them printed when the process ends. */
HS_API void hs_start_statistics(void);

#endif
