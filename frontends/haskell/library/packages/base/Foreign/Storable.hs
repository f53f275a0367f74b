{-# LANGUAGE CPP #-}

-- | Values with a fixed layout in memory.
module Foreign.Storable (Storable (..)) where

import Control.Monad ((<$!>))
import Data.Complex
import Data.Functor.Const
import Data.Functor.Identity
import Data.Int
import Data.Ord (Down (..))
import Data.Ratio
import Data.Word
import Hsc.Memory
import Hsc.Prim

class Storable a where
  sizeOf, alignment :: a -> Int

  peekElemOff :: Ptr a -> Int -> IO a
  peekElemOff pointer place = peekByteOff pointer (place * sizeOf (undefined :: a))

  pokeElemOff :: Ptr a -> Int -> a -> IO ()
  pokeElemOff pointer place x = pokeByteOff pointer (place * sizeOf x) x

  peekByteOff :: Ptr b -> Int -> IO a
  peekByteOff pointer offset = peek (pointer `plusPtr` offset)

  pokeByteOff :: Ptr b -> Int -> a -> IO ()
  pokeByteOff pointer offset = poke (pointer `plusPtr` offset)

  peek :: Ptr a -> IO a
  peek pointer = peekElemOff pointer 0

  poke :: Ptr a -> a -> IO ()
  poke pointer = pokeElemOff pointer 0

instance Storable () where
  sizeOf _ = 0
  alignment _ = 1
  peek _ = return ()
  poke _ _ = return ()

#define SCALAR(TYPE, SIZE, PEEK, POKE, FROM_BITS, TO_BITS) \
instance Storable (TYPE) where \
  { sizeOf _ = SIZE; alignment _ = SIZE \
  ; peek pointer = FROM_BITS <$!> PEEK pointer; poke pointer x = POKE pointer (TO_BITS x) }

SCALAR(Bool, 4, peek32, poke32, (/= 0), enumIndex)
SCALAR(Char, 4, peek32, poke32, unsafeChr, ord)
SCALAR(Float, 4, peek32, poke32, bitsToFloat, floatToBits)
SCALAR(Double, 8, peek64, poke64, bitsToDouble, doubleToBits)
#ifdef HSC_NARROW_ADDRESSES
SCALAR(Ptr a, 4, peek32, poke32, (Ptr . widened), (\(Ptr address) -> address))
SCALAR(FunPtr a, 4, peek32, poke32, (FunPtr . widened), (\(FunPtr address) -> address))

-- | As gcc widens an address.
widened :: Int -> Int
widened address = fromIntegral (fromIntegral address :: Int32)
#else
SCALAR(Ptr a, 8, peek64, poke64, Ptr, (\(Ptr address) -> address))
SCALAR(FunPtr a, 8, peek64, poke64, FunPtr, (\(FunPtr address) -> address))
#endif
SCALAR(Int, 8, peek64, poke64, id, id)
SCALAR(Int8, 1, peek8, poke8, fromIntegral, fromIntegral)
SCALAR(Int16, 2, peek16, poke16, fromIntegral, fromIntegral)
SCALAR(Int32, 4, peek32, poke32, fromIntegral, fromIntegral)
SCALAR(Int64, 8, peek64, poke64, fromIntegral, fromIntegral)
SCALAR(Word, 8, peek64, poke64, intToWord, wordToInt)
SCALAR(Word8, 1, peek8, poke8, fromIntegral, fromIntegral)
SCALAR(Word16, 2, peek16, poke16, fromIntegral, fromIntegral)
SCALAR(Word32, 4, peek32, poke32, fromIntegral, fromIntegral)
SCALAR(Word64, 8, peek64, poke64, fromIntegral, fromIntegral)

deriving instance Storable a => Storable (Const a b)
deriving instance Storable a => Storable (Identity a)
deriving instance Storable a => Storable (Down a)

-- Two values of one type, side by side.
#define PAIR(Context, T, join, first, second) instance Context => Storable (T a) where \
  { sizeOf _ = 2 * sizeOf (undefined :: a); alignment _ = alignment (undefined :: a) \
  ; peek pointer = liftA2 join (peekByteOff pointer 0) (peekByteOff pointer (sizeOf (undefined :: a))) \
  ; poke pointer x = pokeByteOff pointer 0 (first x) >> pokeByteOff pointer (sizeOf (first x)) (second x) }

PAIR((Storable a), Complex, (:+), realPart, imagPart)
PAIR((Storable a, Integral a), Ratio, (%), numerator, denominator)
