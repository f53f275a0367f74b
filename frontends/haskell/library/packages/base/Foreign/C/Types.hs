{-# LANGUAGE CPP, DerivingStrategies #-}

-- | C's arithmetic types, with the widths that they have on Unix.
module Foreign.C.Types where

import Data.Bits (Bits, FiniteBits)
import Data.Int
import Data.Ix (Ix)
import Data.Word
import Foreign.Storable

#include "CTypes.inc"

#ifdef HSC_NARROW_ADDRESSES
#define LONG Int32
#define UNSIGNED_LONG Word32
#else
#define LONG Int64
#define UNSIGNED_LONG Word64
#endif

INTEGRAL(CChar, Int8)
INTEGRAL(CSChar, Int8)
INTEGRAL(CUChar, Word8)
INTEGRAL(CBool, Word8)
INTEGRAL(CShort, Int16)
INTEGRAL(CUShort, Word16)
INTEGRAL(CInt, Int32)
INTEGRAL(CUInt, Word32)
INTEGRAL(CWchar, Int32)
INTEGRAL(CSigAtomic, Int32)
INTEGRAL(CLong, LONG)
INTEGRAL(CULong, UNSIGNED_LONG)
INTEGRAL(CLLong, Int64)
INTEGRAL(CULLong, Word64)
INTEGRAL(CPtrdiff, LONG)
INTEGRAL(CSize, UNSIGNED_LONG)
INTEGRAL(CIntPtr, LONG)
INTEGRAL(CUIntPtr, UNSIGNED_LONG)
INTEGRAL(CIntMax, Int64)
INTEGRAL(CUIntMax, Word64)
FLOATING(CFloat, Float)
FLOATING(CDouble, Double)
ARITHMETIC(CClock, LONG, ())
ARITHMETIC(CTime, LONG, ())
ARITHMETIC(CUSeconds, Word32, ())
ARITHMETIC(CSUSeconds, LONG, ())

data CFile
data CFpos
data CJmpBuf
