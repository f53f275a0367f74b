/* Calls from C, for a library. */
#ifndef HS_CALLBACK_H
#define HS_CALLBACK_H
#include "../system/system.h"

/* Set while the C program that holds this library is running. It calls `perform` on the library's own stack. */
extern void (*hs_visit_library)(void (*perform)(void));

#endif
