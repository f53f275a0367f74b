{-# LANGUAGE CPP, DerivingStrategies #-}

-- | C's arithmetic types, with the widths that they have on 64-bit Unix systems.
module Foreign.C.Types where

import Data.Bits (Bits, FiniteBits)
import Data.Int
import Data.Ix (Ix)
import Data.Word
import Foreign.Storable

#include "CTypes.inc"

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
INTEGRAL(CLong, Int64)
INTEGRAL(CULong, Word64)
INTEGRAL(CLLong, Int64)
INTEGRAL(CULLong, Word64)
INTEGRAL(CPtrdiff, Int64)
INTEGRAL(CSize, Word64)
INTEGRAL(CIntPtr, Int64)
INTEGRAL(CUIntPtr, Word64)
INTEGRAL(CIntMax, Int64)
INTEGRAL(CUIntMax, Word64)
FLOATING(CFloat, Float)
FLOATING(CDouble, Double)
ARITHMETIC(CClock, Int64, ())
ARITHMETIC(CTime, Int64, ())
ARITHMETIC(CUSeconds, Word32, ())
ARITHMETIC(CSUSeconds, Int64, ())

data CFile
data CFpos
data CJmpBuf
