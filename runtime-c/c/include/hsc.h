/* All that emitted code may use. */
#ifndef HS_HSC_H
#define HS_HSC_H
#include "control.h"
#include "integer.h"
#include "mutable.h"
#endif
