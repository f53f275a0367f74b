/* The pool of constants, which is the VM's only root apart from its stacks. Globals are ordinary objects in the heap,
 * made when code that mentions them is linked. */
#ifndef VM_CONSTANTS_H
#define VM_CONSTANTS_H
#include "modules.h"

/* The first places of the pool are the VM's own. Each holds the int 0 until it is set. */
typedef enum {
  VM_ROOT_ZERO,
  VM_ROOT_ONE,
  VM_ROOT_INTERRUPT_ACTION,
  VM_ROOT_CALLBACK_ACTION,

  VM_ROOT_TRACED_CALLS,
  VM_ROOT_TRACED_CALLER,
  VM_ROOT_TRACED_FAILURE,
  VM_ROOT_TRACED_EXCEPTION,
  VM_ROOT_COUNT
} VmRoot;

extern Word vm_pool[VM_MOST_CONSTANTS];
#define VM_POOL_ATOM(place) ((Cell)(place)-VM_MOST_CONSTANTS)

/* Empties the pool, and tells the collector of it. */
void vm_start_constants(void);
void vm_set_root(VmRoot root, Word value);
HS_INLINE int vm_has_root(VmRoot root) { return vm_pool[root] != HS_SMALL(0); }

/* Yields the constant's place in the pool. */
Word vm_link_constant(VmModule *module, Word index);
Word vm_link_global(const char *name);

#endif
