/* What the scheduler of Haskell threads waits for: descriptors, time and alerts. */
#include "../include/support.h"
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

/* Waits until a descriptor is ready, a signal comes or the time is up; a negative time has no limit. Each 32-bit slot
 * holds twice a descriptor, plus 1 if it is to be written, and is replaced by whether that is ready. */
void hs_wait(void *descriptors, int64_t count, int64_t nanoseconds) {
  int32_t *slots = descriptors;
  if (hs_due_alert(HS_MASKED_UNINTERRUPTIBLE)) nanoseconds = 0;
  if (count == 0 && nanoseconds >= 0) {
    int64_t seconds = nanoseconds / 1000000000;
    struct timespec pause = {(time_t)(seconds > INT32_MAX ? INT32_MAX : seconds), (long)(nanoseconds % 1000000000)};
    if (nanoseconds > 0) nanosleep(&pause, NULL);
    return;
  }
  struct pollfd *requests = calloc((size_t)count + 1, sizeof *requests);
  if (!requests) hs_end_by_fault(HS_FAULT_HEAP);
  for (int64_t i = 0; i < count; i++) requests[i] = (struct pollfd){slots[i] / 2, slots[i] % 2 ? POLLOUT : POLLIN, 0};
  int64_t milliseconds = nanoseconds <= 0 ? nanoseconds : nanoseconds / 1000000 + 1;
  poll(requests, (nfds_t)count, milliseconds > INT32_MAX ? INT32_MAX : (int)milliseconds);
  for (int64_t i = 0; i < count; i++) slots[i] = requests[i].revents != 0;
  free(requests);
}
