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

#endif
