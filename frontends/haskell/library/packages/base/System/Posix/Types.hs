{-# LANGUAGE CPP, DerivingStrategies #-}

-- | The integer types of POSIX, with the widths that they have on 64-bit Linux.
module System.Posix.Types where

import Data.Bits (Bits, FiniteBits)
import Data.Int
import Data.Ix (Ix)
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (Ptr)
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
INTEGRAL(CBlkCnt, Int64)
INTEGRAL(CBlkSize, Int64)
INTEGRAL(CClockId, Int32)
INTEGRAL(CFsBlkCnt, Word64)
INTEGRAL(CFsFilCnt, Word64)
INTEGRAL(CId, Word32)
INTEGRAL(CKey, Int32)
INTEGRAL(CNfds, Word64)
INTEGRAL(CRLim, Word64)
INTEGRAL(CSocklen, Word32)
INTEGRAL(CTcflag, Word32)
INTEGRAL(Fd, CInt)
ARITHMETIC(CCc, Word8, (Ix))
ARITHMETIC(CSpeed, Word32, (Ix))

newtype CTimer = CTimer (Ptr ()) deriving stock (Show) deriving newtype (Eq, Ord, Storable)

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
