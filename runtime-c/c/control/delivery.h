/* Turns alerts and stack overflow into exceptions. */
#ifndef HS_DELIVERY_H
#define HS_DELIVERY_H
#include "../system/system.h"

HS_API void hs_start_delivery(void);

#endif
