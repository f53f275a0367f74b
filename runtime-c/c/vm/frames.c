/* Frames that a running function slips beneath itself. */
#include "frames.h"

#include "builtins.h"
#include "threads.h"
#include <string.h>

Word *vm_watch_result(Word *frame, Cell registers) {
  if (VM_RETURN_PC(frame[-1]) == vm_builtins.watched) return frame;
  memmove(frame + 2, frame, (size_t)registers * sizeof(Word));
  frame[0] = hs_cell_new(vm_new_object(HS_BLACKHOLE_HEADER, 0));
  frame[1] = VM_RETURN_ADDRESS(vm_builtins.watched);
  return frame + 2;
}

/* It replaces an earlier one of the same function, so that a loop takes no stack. */
Word *vm_push_checkpoint(Word *frame, const Cell *pc) {
  Word *copy = frame;
  Cell top = pc[VM_SITE_TOP];
  if (VM_RETURN_PC(frame[-1]) == vm_builtins.checkpointed) copy -= VM_RETURN_PC(frame[-2])[VM_SITE_TOP] + 2;
  memmove(copy, frame, (size_t)top * sizeof(Word));
  copy[top] = VM_RETURN_ADDRESS(pc);
  copy[top + 1] = VM_RETURN_ADDRESS(vm_builtins.checkpointed);
  return memcpy(copy + top + 2, copy, (size_t)top * sizeof(Word));
}
