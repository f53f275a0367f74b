/* Holds an alert until it is taken: at a poll, when the program unmasks exceptions, or when it waits for something.
 *
 * A loop that does not allocate has no poll, unless the program has threads. So once Ctrl-C has been pressed, a timer
 * counts the processor time for which it has been ignored, and in the end raises it wherever the program is. */
#include "alert.h"

#include "../include/support.h"
#include "heap.h"
#include <signal.h>

enum { MOST_IGNORED_TICKS = 10 };

void (*hs_raise_at_once)(int fault);
volatile Word hs_is_interrupt_allowed = 1;

static volatile uint8_t *masking_state;
static volatile sig_atomic_t pending_alert, ignored_ticks, has_time_slices;
static int is_marked_asynchronous;

static void on_tick(void) {
  if (has_time_slices) hs_request_poll();
  if (!hs_due_alert(HS_UNMASKED)) return;
  hs_request_poll();
  if (++ignored_ticks > MOST_IGNORED_TICKS && hs_raise_at_once) hs_raise_at_once(pending_alert);
}

static void post_alert(int fault) {
  pending_alert = fault;
  masking_state[1] = 1;
}

static void on_interrupt(void) {
  post_alert(HS_FAULT_INTERRUPT);
  hs_request_poll();
  hs_start_ticks(on_tick);
}

void hs_start_time_slices(void) {
  has_time_slices = 1;
  hs_start_ticks(on_tick);
}

void hs_watch_alerts(void *state) {
  masking_state = state;
  hs_on_first_interrupt(on_interrupt);
}

int hs_is_watching_alerts(void) { return masking_state != 0; }

int64_t hs_due_alert(int64_t masking) { return pending_alert && *masking_state <= masking ? pending_alert : 0; }

int64_t hs_take_alert(int64_t masking) {
  int64_t alert = hs_due_alert(masking);
  if (alert) pending_alert = ignored_ticks = 0;
  return alert;
}

void hs_alert_heap_overflow(void) {
  if (!masking_state || pending_alert) hs_heap_overflow();
  post_alert(HS_FAULT_HEAP);
}

void hs_refuse_allocation(void) {
  if (hs_raise_at_once) hs_raise_at_once(HS_FAULT_HEAP);
  hs_heap_overflow();
}

void hs_mark_asynchronous(void) { is_marked_asynchronous = 1; }

void hs_begin_lazy_action(void) {}

int hs_take_asynchronous_mark(void) {
  int was_marked = is_marked_asynchronous;
  is_marked_asynchronous = 0;
  return was_marked;
}

void hs_end_by_fault(int64_t fault) {
  switch (fault) {
  case HS_FAULT_INTERRUPT: hs_die_of_signal(SIGINT);
  case HS_FAULT_HEAP: hs_heap_overflow();
  case HS_FAULT_STACK: hs_abort(HS_EXIT_STACK_OVERFLOW, "stack overflow (+RTS -K<size> sets the limit)");
  default: hs_abort(HS_EXIT_FAILURE, "<<loop>>");
  }
}
