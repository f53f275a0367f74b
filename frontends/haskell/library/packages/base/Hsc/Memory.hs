{-# LANGUAGE NoImplicitPrelude #-}

-- | The primitives on mutable memory: cells, arrays, bytes and addresses. None checks its bounds,
-- and offsets into bytes count bytes.
module Hsc.Memory where

import Hsc.Prim (Type)
import Hsc.Pure

newtype Ptr (a :: Type) = Ptr Int deriving (Eq, Ord)
newtype FunPtr (a :: Type) = FunPtr Int deriving (Eq, Ord)

instance Show (Ptr a) where
  showsPrec _ (Ptr address) rest = "0x" ++ [hexDigit (intShrLogical address place) | place <- [60, 56 .. 0]] ++ rest
    where hexDigit n = "0123456789abcdef" !! intAnd n 15

instance Show (FunPtr a) where
  showsPrec precedence (FunPtr address) = showsPrec precedence (Ptr address)

nullPtr :: Ptr a
nullPtr = Ptr 0

plusPtr :: Ptr a -> Int -> Ptr b
plusPtr (Ptr address) offset = Ptr (address + offset)

foreign import prim "cell_new" newCell :: a -> IO (Cell a)
foreign import prim "cell_read" readCell :: Cell a -> IO a
foreign import prim "cell_write" writeCell :: Cell a -> a -> IO ()

foreign import prim "array_new" newBoxes :: Int -> a -> IO (Boxes a)
foreign import prim "array_length" boxesLength :: Boxes a -> Int
foreign import prim "array_read" readBoxes :: Boxes a -> Int -> IO a
foreign import prim "array_write" writeBoxes :: Boxes a -> Int -> a -> IO ()
foreign import prim "array_slice" sliceBoxes :: Boxes a -> Int -> Int -> IO (Boxes a)
foreign import prim "array_copy" copyBoxes :: Boxes a -> Int -> Boxes a -> Int -> Int -> IO ()
foreign import prim "array_freeze" freezeBoxes :: Boxes a -> IO (Boxes a)
foreign import prim "array_index" indexBoxes :: Boxes a -> Int -> a

foreign import prim "bytes_new" newBytes :: Int -> IO Bytes
foreign import prim "bytes_new_pinned" newPinnedBytes :: Int -> IO Bytes
foreign import prim "bytes_address" bytesAddress :: Bytes -> IO (Ptr a)
foreign import prim "bytes_freeze" freezeBytes :: Bytes -> IO Bytes
foreign import prim "bytes_copy" copyByteRange :: Bytes -> Int -> Bytes -> Int -> Int -> IO ()
foreign import prim "bytes_read8" readBytes8 :: Bytes -> Int -> IO Int
foreign import prim "bytes_read16" readBytes16 :: Bytes -> Int -> IO Int
foreign import prim "bytes_read32" readBytes32 :: Bytes -> Int -> IO Int
foreign import prim "bytes_read64" readBytes64 :: Bytes -> Int -> IO Int
foreign import prim "bytes_write8" writeBytes8 :: Bytes -> Int -> Int -> IO ()
foreign import prim "bytes_write16" writeBytes16 :: Bytes -> Int -> Int -> IO ()
foreign import prim "bytes_write32" writeBytes32 :: Bytes -> Int -> Int -> IO ()
foreign import prim "bytes_write64" writeBytes64 :: Bytes -> Int -> Int -> IO ()
foreign import prim "bytes_index16" bytesIndex16 :: Bytes -> Int -> Int
foreign import prim "bytes_index32" bytesIndex32 :: Bytes -> Int -> Int
foreign import prim "bytes_index64" bytesIndex64 :: Bytes -> Int -> Int

cloneBytes :: Bytes -> IO Bytes
cloneBytes bytes = do
  copy <- newBytes (bytesLength bytes)
  copyByteRange bytes 0 copy 0 (bytesLength bytes)
  return copy

foreign import prim "peek8" peek8 :: Ptr a -> IO Int
foreign import prim "peek16" peek16 :: Ptr a -> IO Int
foreign import prim "peek32" peek32 :: Ptr a -> IO Int
foreign import prim "peek64" peek64 :: Ptr a -> IO Int
foreign import prim "poke8" poke8 :: Ptr a -> Int -> IO ()
foreign import prim "poke16" poke16 :: Ptr a -> Int -> IO ()
foreign import prim "poke32" poke32 :: Ptr a -> Int -> IO ()
foreign import prim "poke64" poke64 :: Ptr a -> Int -> IO ()

-- | Keeps a value alive until here.
foreign import prim "touch" touch :: a -> IO ()
foreign import prim "same_object" sameWord :: a -> a -> IO Bool

-- | Whether two cells, arrays or byte arrays are the same one.
sameObject :: a -> a -> Bool
sameObject !a !b = runIO (sameWord a b)
