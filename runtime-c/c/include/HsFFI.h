/* What C needs to call Haskell: the types of section 8.7 of the Haskell 2010 report, and the runtime's entry points. */
#ifndef HSFFI_H
#define HSFFI_H
#include <float.h>
#include <stdint.h>

typedef int8_t HsInt8;
typedef int16_t HsInt16;
typedef int32_t HsInt32;
typedef int64_t HsInt64, HsInt;
typedef uint8_t HsWord8;
typedef uint16_t HsWord16;
typedef uint32_t HsWord32, HsChar;
typedef uint64_t HsWord64, HsWord;
typedef float HsFloat;
typedef double HsDouble;
typedef int HsBool;
typedef void *HsPtr, *HsStablePtr;
typedef void (*HsFunPtr)(void);

#define HS_BOOL_FALSE 0
#define HS_BOOL_TRUE 1
#define HS_BOOL_MIN HS_BOOL_FALSE
#define HS_BOOL_MAX HS_BOOL_TRUE
#define HS_CHAR_MIN 0
#define HS_CHAR_MAX 0x10FFFF
#define HS_INT_MIN INT64_MIN
#define HS_INT_MAX INT64_MAX
#define HS_WORD_MAX UINT64_MAX
#define HS_INT8_MIN INT8_MIN
#define HS_INT8_MAX INT8_MAX
#define HS_WORD8_MAX UINT8_MAX
#define HS_INT16_MIN INT16_MIN
#define HS_INT16_MAX INT16_MAX
#define HS_WORD16_MAX UINT16_MAX
#define HS_INT32_MIN INT32_MIN
#define HS_INT32_MAX INT32_MAX
#define HS_WORD32_MAX UINT32_MAX
#define HS_INT64_MIN INT64_MIN
#define HS_INT64_MAX INT64_MAX
#define HS_WORD64_MAX UINT64_MAX
#define HS_FLOAT_RADIX FLT_RADIX
#define HS_FLOAT_ROUND FLT_ROUNDS
#define HS_FLOAT_EPSILON FLT_EPSILON
#define HS_FLOAT_DIG FLT_DIG
#define HS_FLOAT_MANT_DIG FLT_MANT_DIG
#define HS_FLOAT_MIN FLT_MIN
#define HS_FLOAT_MIN_EXP FLT_MIN_EXP
#define HS_FLOAT_MIN_10_EXP FLT_MIN_10_EXP
#define HS_FLOAT_MAX FLT_MAX
#define HS_FLOAT_MAX_EXP FLT_MAX_EXP
#define HS_FLOAT_MAX_10_EXP FLT_MAX_10_EXP
#define HS_DOUBLE_RADIX FLT_RADIX
#define HS_DOUBLE_ROUND FLT_ROUNDS
#define HS_DOUBLE_EPSILON DBL_EPSILON
#define HS_DOUBLE_DIG DBL_DIG
#define HS_DOUBLE_MANT_DIG DBL_MANT_DIG
#define HS_DOUBLE_MIN DBL_MIN
#define HS_DOUBLE_MIN_EXP DBL_MIN_EXP
#define HS_DOUBLE_MIN_10_EXP DBL_MIN_10_EXP
#define HS_DOUBLE_MAX DBL_MAX
#define HS_DOUBLE_MAX_EXP DBL_MAX_EXP
#define HS_DOUBLE_MAX_10_EXP DBL_MAX_10_EXP

#ifdef __cplusplus
extern "C" {
#endif
/* Calls nest. The arguments may be null; otherwise the runtime takes its own options out of them. */
void hs_init(int *argc, char ***argv);
/* The outermost call flushes Haskell's handles. */
void hs_exit(void);
void hs_perform_gc(void);
void hs_free_stable_ptr(HsStablePtr pointer);
void hs_free_fun_ptr(HsFunPtr pointer);
#ifdef __cplusplus
}
#endif

#endif
