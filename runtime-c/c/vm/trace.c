/* The record of a traced run, after Hat's redex trails (Wallace, Chitil, Brehm and Runciman, "Multiple-view tracing for
 * Haskell"). It lies in the heap, so its values are seen as far as the program came to evaluate them.
 *
 * A *call* is whatever traced code makes of one. A *link* is an array that stands for a place within a call, and leads
 * to the link from which that call was made; the int 0 stands for none. Traced code passes the current link to each
 * function that it calls, through a root. */
#include "trace.h"

#include "constants.h"
#include "natives.h"

enum { LINK_CALL, LINK_PLACE, LINK_PARENT, LINK_DEPTH, LINK_SKIPPED, LINK_LENGTH };
/* A chain that reaches the longest is cut down to so many of its outermost and innermost links. */
enum { LONGEST_CHAIN = 100, OUTERMOST_LINKS = 25, INNERMOST_LINKS = 25 };
#define NO_LINK HS_SMALL(0)

static void (*finish_trace)(uint64_t calls, uint64_t total, uint64_t failure);
static Word traced_total;

void hs_vm_trace(uint64_t capacity, void (*finish)(uint64_t calls, uint64_t total, uint64_t failure)) {
  vm_set_root(VM_ROOT_TRACED_CALLS, hs_array_new(2 * capacity, NO_LINK));
  finish_trace = finish;
  traced_total = 0;
}

void hs_vm_end_trace(void) {
  void (*finish)(uint64_t, uint64_t, uint64_t) = finish_trace;
  finish_trace = 0;
  if (finish) finish(vm_pool[VM_ROOT_TRACED_CALLS], traced_total, vm_pool[VM_ROOT_TRACED_FAILURE]);
}

static Word link_part(Word link, int part) { return link == NO_LINK ? NO_LINK : hs_array_read(link, part); }
static Word link_count(Word link, int part) { return HS_SMALL_VALUE(link_part(link, part)); }

/* `skipped` links have been cut out between it and its parent. */
static Word new_link(Word call, Word place, Word parent, Word skipped) {
  Word link = hs_array_new(LINK_LENGTH, call);
  hs_array_read(link, LINK_PLACE) = place;
  hs_array_read(link, LINK_PARENT) = parent;
  hs_array_read(link, LINK_DEPTH) = HS_SMALL(link_count(parent, LINK_DEPTH) + 1);
  hs_array_read(link, LINK_SKIPPED) = HS_SMALL(skipped);
  return link;
}

/* Copies this many links, and joins the last to the outermost ones. */
static Word shorten_chain(Word link, int count) {
  Word parent = link_part(link, LINK_PARENT), skipped = link_count(link, LINK_SKIPPED);
  if (count > 1) parent = shorten_chain(parent, count - 1);
  for (; count == 1 && link_count(parent, LINK_DEPTH) > OUTERMOST_LINKS; parent = link_part(parent, LINK_PARENT))
    skipped += 1 + link_count(parent, LINK_SKIPPED);
  return new_link(link_part(link, LINK_CALL), link_part(link, LINK_PLACE), parent, skipped);
}

Word hs_vm_caller(void) { return vm_pool[VM_ROOT_TRACED_CALLER]; }
void hs_vm_resume(Word link) { vm_set_root(VM_ROOT_TRACED_CALLER, link); }

Word hs_vm_enter(Word call) {
  Word caller = hs_vm_caller(), calls = vm_pool[VM_ROOT_TRACED_CALLS];
  if (calls != NO_LINK) {
    Word next = 2 * traced_total++ % hs_array_length(calls);
    hs_array_write(calls, next, call);
    hs_array_write(calls, next + 1, link_part(caller, LINK_PLACE));
  }
  if (link_count(caller, LINK_DEPTH) >= LONGEST_CHAIN) caller = shorten_chain(caller, INNERMOST_LINKS);
  return new_link(call, NO_LINK, caller, 0);
}

void hs_vm_call_from(Word link, Word place) {
  Word call = link_part(link, LINK_CALL);
  hs_vm_resume(new_link(call, place, link_part(link, LINK_PARENT), link_count(link, LINK_SKIPPED)));
}

void vm_trace_fault(void) { vm_set_root(VM_ROOT_TRACED_FAILURE, hs_vm_caller()); }

/* An exception that a handler passes on keeps its chain. */
void hs_vm_note_raise(Word exception) {
  if (exception != vm_pool[VM_ROOT_TRACED_EXCEPTION]) vm_trace_fault();
  vm_set_root(VM_ROOT_TRACED_EXCEPTION, exception);
}
