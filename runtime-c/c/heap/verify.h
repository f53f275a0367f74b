/* The heap checker of +RTS --verify. */
#ifndef HS_VERIFY_H
#define HS_VERIFY_H
#include "../system/system.h"

HS_API void hs_verify_heap(void);

#endif
