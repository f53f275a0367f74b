/* The VM's own functions that bytecode may call, and the headers that the stubs of the others need. A function whose
 * name starts with hs_vm_ is given any value as it is, where the IL says that it takes a byte array. */
#ifndef VM_NATIVES_H
#define VM_NATIVES_H
#include "../include/support.h"
#include "foreign.h"
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What traced code calls; see trace.c. */
Word hs_vm_caller(void);
void hs_vm_resume(Word link);
Word hs_vm_enter(Word call);
void hs_vm_call_from(Word link, Word place);
void hs_vm_note_raise(Word exception);
void hs_vm_end_trace(void);

/* Each replaces what a cell holds, or else returns 0 and leaves its reason for hs_vm_refusal. */
int64_t hs_vm_serialise(Word cell);
int64_t hs_vm_deserialise(Word cell);
const char *hs_vm_refusal(void);
/* These fill a cell: with the hashes of all modules, end to end; with the module whose hash it holds, or no bytes. */
void hs_vm_module_hashes(Word cell);
void hs_vm_module_bytes(Word cell);

#endif
