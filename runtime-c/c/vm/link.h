/* Verifies code, and turns it into cells. */
#ifndef VM_LINK_H
#define VM_LINK_H
#include "modules.h"

/* A site with more registers than this has, in place of its mask, the index of that in vm_wide_masks. */
enum { VM_NARROW_MASK = 31 };
extern VmBuffer vm_wide_masks;

/* Returns false if the code is refused. */
int vm_link(VmCode *code);
/* Refuses a module unless all its code is well formed. Nothing is linked. */
void vm_verify(VmModule *module);

#endif
