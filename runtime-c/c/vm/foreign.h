/* Calls to C: to the runtime's own functions through stubs, and to any other through the host. */
#ifndef VM_FOREIGN_H
#define VM_FOREIGN_H
#include "bytes.h"

typedef enum {
  VM_TARGET_FUNCTION,
  VM_TARGET_ADDRESS,
  VM_TARGET_DYNAMIC,
  VM_TARGET_ENTRY,
  VM_TARGET_DECLARED,
  VM_TARGET_VALUE,
  VM_TARGET_COUNT
} VmTarget;
enum { VM_MOST_PARAMETERS = 127 };

/* A function or variable that is linked with the VM. The table is written from the C sources, and ends with a null
 * name. A variable has no stub. */
typedef struct {
  const char *name;
  Word (*stub)(const Word *cells);
  Word parameter_count;
  void (*function)(void);
  void *variable;
} VmNative;
extern const VmNative vm_natives[];

typedef struct VmForeign VmForeign;

void vm_start_foreign(const HsVmForeignCalls *host);
/* Refuses a malformed signature. */
Word vm_parameter_count(VmTarget target, const char *signature);
const VmForeign *vm_link_foreign(VmTarget target, const char *name, const char *signature);
/* Takes and yields words. A callback may collect, and move the stack. */
Word vm_call_foreign(const VmForeign *foreign, const Word *arguments);

#endif
