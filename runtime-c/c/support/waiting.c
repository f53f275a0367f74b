/* What the scheduler of Haskell threads waits for: input, time and Ctrl-C. */
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

static volatile sig_atomic_t waiting_was_interrupted;

static void waiting_note_interrupt(int number) {
  (void)number;
  waiting_was_interrupted = 1;
}

/* Catches the next Ctrl-C, unless it is being ignored. One that comes before the last was taken ends the program. */
void hs_watch_interrupt(void) {
  struct sigaction action;
  if (sigaction(SIGINT, NULL, &action) < 0 || action.sa_handler == SIG_IGN) return;
  action.sa_handler = waiting_note_interrupt;
  action.sa_flags = (int)SA_RESETHAND;
  sigaction(SIGINT, &action, NULL);
}

int64_t hs_take_interrupt(void) {
  if (!waiting_was_interrupted) return 0;
  waiting_was_interrupted = 0;
  hs_watch_interrupt();
  return 1;
}

/* Waits until a descriptor has input, a signal comes or the time is up; a negative time has no limit.
 * Each of the 32-bit descriptors is replaced by whether it is ready. */
void hs_wait(void *descriptors, int64_t count, int64_t nanoseconds) {
  int32_t *slots = descriptors;
  if (waiting_was_interrupted) nanoseconds = 0;
  if (count == 0 && nanoseconds >= 0) {
    struct timespec pause = {(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
    if (nanoseconds > 0) nanosleep(&pause, NULL);
    return;
  }
  struct pollfd *requests = calloc((size_t)count + 1, sizeof *requests);
  if (!requests) abort();
  for (int64_t i = 0; i < count; i++) requests[i] = (struct pollfd){slots[i], POLLIN, 0};
  int64_t milliseconds = nanoseconds <= 0 ? nanoseconds : nanoseconds / 1000000 + 1;
  poll(requests, (nfds_t)count, milliseconds > INT32_MAX ? INT32_MAX : (int)milliseconds);
  for (int64_t i = 0; i < count; i++) slots[i] = requests[i].revents != 0;
  free(requests);
}
