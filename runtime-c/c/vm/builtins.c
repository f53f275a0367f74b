/* The VM's own code, already linked. */
#include "builtins.h"

#include "constants.h"

#define ZERO VM_POOL_ATOM(VM_ROOT_ZERO)
#define ONE VM_POOL_ATOM(VM_ROOT_ONE)
/* Code whose frame starts with some registers. A result that is returned to it arrives in the next one. */
#define CODE(registers, ...) ((const Cell[]){VM_ENTRY(registers), __VA_ARGS__} + VM_POLL_CELLS)
/* Performs the action in a register, with this many registers left beneath it. */
#define PERFORM(action, top) VM_APPLY_1, action, 1, ZERO, 0, top, 0
enum { PERFORM_CELLS = 7 };

static const Cell try_code[] = {VM_ENTRY(1), PERFORM(0, 0), VM_RETURN_MANY, 3, ZERO, 0, 0};
static const Cell interrupt_code[] = {VM_ENTRY(2), PERFORM(1, 1), VM_RESUME};

const VmBuiltins vm_builtins = {
    .update = CODE(1, VM_UPDATE),
    .watched = CODE(1, VM_PRIMITIVE_cell_write, 0, 1, 2, VM_RETURN, 1),
    .checkpointed = CODE(0, VM_LEAVE_CHECKPOINT),
    .handler = try_code + VM_POLL_CELLS + PERFORM_CELLS,
    .raised = CODE(1, VM_RETURN_MANY, 3, ONE, 0, 0),
    .interrupt = interrupt_code + VM_POLL_CELLS,
    .interrupted = interrupt_code + VM_POLL_CELLS + PERFORM_CELLS,
    .stop = CODE(0, VM_STOP),
    .perform = CODE(1, VM_TAIL_APPLY_1, 0, 1, ZERO),
    .force = CODE(1, VM_RETURN_FORCED, 0),
    .force_action = CODE(1, VM_FORCE, 0, 0, 0, 0, VM_TAIL_APPLY_1, 0, 1, ZERO),
    .yield = CODE(1, VM_RETURN, 0),
    .apply_result = {CODE(1, VM_TAIL_APPLY_1, 1, 1, 0), CODE(2, VM_TAIL_APPLY_2, 2, 2, 0, 1),
                     CODE(3, VM_TAIL_APPLY_3, 3, 3, 0, 1, 2), CODE(4, VM_TAIL_APPLY_4, 4, 4, 0, 1, 2, 3)},
};

static const Cell *const builtin_entries[VM_FIRST_CODE] = {
    [HS_ID_BLACKHOLE] = CODE(0, VM_BLACKHOLE),
    [HS_ID_RAISE] = CODE(1, VM_RAISE, 0),
    [VM_ID_FROZEN] = CODE(1, VM_THAW),
    [HS_ID_INDIRECTION] = CODE(1, VM_RETURN_FORCED, 0),
    [VM_CODE_TRY] = try_code + VM_POLL_CELLS,
    [VM_CODE_COLLECT] = CODE(0, VM_COLLECT),
    [VM_CODE_SWITCH_THREAD] = CODE(1, VM_SWITCH_THREAD),
    [VM_CODE_EXIT_THREAD] = CODE(1, VM_EXIT_THREAD),
};

void vm_start_builtins(void) {
  for (int number = 0; number < VM_FIRST_CODE; number++) vm_entries[number] = builtin_entries[number];
}
