{-# LANGUAGE DerivingStrategies #-}

-- | Addresses of data and of functions.
module Foreign.Ptr
  ( Ptr (..), nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , FunPtr (..), nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr, freeHaskellFunPtr
  , IntPtr (..), ptrToIntPtr, intPtrToPtr, WordPtr (..), ptrToWordPtr, wordPtrToPtr
  ) where

import Data.Bits (Bits, FiniteBits)
import Foreign.Storable (Storable)
import Hsc.Callback (freeHaskellFunPtr)
import Hsc.Memory

newtype IntPtr = IntPtr Int
  deriving stock (Show, Read)
  deriving newtype (Eq, Ord, Num, Enum, Bounded, Real, Integral, Bits, FiniteBits)

newtype WordPtr = WordPtr Word
  deriving stock (Show, Read)
  deriving newtype (Eq, Ord, Num, Enum, Bounded, Real, Integral, Bits, FiniteBits)

castPtr :: Ptr a -> Ptr b
castPtr (Ptr address) = Ptr address

alignPtr :: Ptr a -> Int -> Ptr a
alignPtr (Ptr address) alignment = Ptr (address + (negate address `mod` max 1 alignment))

minusPtr :: Ptr a -> Ptr b -> Int
minusPtr (Ptr to) (Ptr from) = to - from

nullFunPtr :: FunPtr a
nullFunPtr = FunPtr 0

castFunPtr :: FunPtr a -> FunPtr b
castFunPtr (FunPtr address) = FunPtr address

castFunPtrToPtr :: FunPtr a -> Ptr b
castFunPtrToPtr (FunPtr address) = Ptr address

castPtrToFunPtr :: Ptr a -> FunPtr b
castPtrToFunPtr (Ptr address) = FunPtr address

ptrToIntPtr :: Ptr a -> IntPtr
ptrToIntPtr (Ptr address) = IntPtr address

intPtrToPtr :: IntPtr -> Ptr a
intPtrToPtr (IntPtr address) = Ptr address

ptrToWordPtr :: Ptr a -> WordPtr
ptrToWordPtr = fromIntegral . ptrToIntPtr

wordPtrToPtr :: WordPtr -> Ptr a
wordPtrToPtr = intPtrToPtr . fromIntegral

deriving newtype instance Storable IntPtr
deriving newtype instance Storable WordPtr
