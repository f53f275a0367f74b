/* Calls whose argument count may not be the callee's arity. A partial application holds a function, which is never
 * itself partial, and then the arguments so far. */
#include "control.h"

#include "../include/support.h"
#include "builtins.h"
#include "modules.h"

uint64_t hs_partial_application_count;

enum { ARGUMENTS_IN_A_FRAME = sizeof vm_builtins.apply_result / sizeof *vm_builtins.apply_result };

static Word *copy_words(Word *to, const Word *from, const Word *end) {
  while (from < end) *to++ = *from++;
  return to;
}

static Word partial_application(Word function, HsSlots held, Word count) {
  Word fields = 1 + (Word)(held.end - held.start) + count;
  Word partial = vm_new_object(vm_shape(HS_ID_PARTIAL, fields, HS_TAG_ANY_ARITY), fields);
  Word *field = vm_fields(partial).start;
  hs_partial_application_count++;
  *field++ = function;
  copy_words(copy_words(field, held.start, held.end), vm_operands, vm_operands + count);
  return partial;
}

/* Leaves the arguments from `first` on in frames, which apply the result to them. */
static void push_arguments(Word first, Word count) {
  if (vm_thread->frame + 2 * count > vm_frame_limit) vm_make_room(2 * count);
  while (count > first) {
    Word taken = HS_MIN(count - first, ARGUMENTS_IN_A_FRAME);
    count -= taken;
    vm_thread->frame = copy_words(vm_thread->frame, vm_operands + count, vm_operands + count + taken);
    *vm_thread->frame++ = VM_RETURN_ADDRESS(vm_builtins.apply_result[taken - 1]);
  }
}

const Cell *vm_apply(Word function, Word count) {
  HsSlots held = {vm_operands, vm_operands};
  if (HS_ID(*HS_OBJECT(function)) == HS_ID_PARTIAL) {
    held = vm_fields(function);
    function = *held.start++;
  }
  const VmCode *code = vm_code_of(function);
  Word wanted = code->arity - (Word)(held.end - held.start);
  if (count < wanted) {
    *vm_thread->frame = partial_application(function, held, count);
    return vm_builtins.yield;
  }
  if (count > wanted) push_arguments(wanted, count);
  HsSlots captures = vm_fields(function);
  Word *next = copy_words(vm_thread->frame, held.start, held.end);
  copy_words(copy_words(next, vm_operands, vm_operands + wanted), captures.start, captures.end);
  return vm_entries[code->number];
}
