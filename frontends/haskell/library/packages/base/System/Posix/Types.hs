{-# LANGUAGE CPP, DerivingStrategies #-}

-- | The integer types of POSIX, with the widths that they have on 64-bit Linux.
module System.Posix.Types where

import Data.Bits (Bits, FiniteBits)
import Data.Int
import Data.Ix (Ix)
import Data.Word
import Foreign.C.Types
import Foreign.Storable

#include "CTypes.inc"

INTEGRAL(CDev, Word64)
INTEGRAL(CIno, Word64)
INTEGRAL(CMode, Word32)
INTEGRAL(COff, Int64)
INTEGRAL(CPid, Int32)
INTEGRAL(CSsize, Int64)
INTEGRAL(CGid, Word32)
INTEGRAL(CNlink, Word64)
INTEGRAL(CUid, Word32)
INTEGRAL(Fd, CInt)

type LinkCount = CNlink
type UserID = CUid
type GroupID = CGid
type ByteCount = CSize
type ClockTick = CClock
type EpochTime = CTime
type FileOffset = COff
type ProcessID = CPid
type ProcessGroupID = CPid
type DeviceID = CDev
type FileID = CIno
type FileMode = CMode
type Limit = CLong
