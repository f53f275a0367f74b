-- | Passing single values, truth values and optional values to C, and copying memory.
module Foreign.Marshal.Utils
  ( with, new, fromBool, toBool, maybeNew, maybeWith, maybePeek, withMany, copyBytes, moveBytes, fillBytes
  ) where

import Control.Monad (void)
import Data.Int (Int32)
import Data.Word (Word8)
import Foreign.C.Types (CSize (..))
import Foreign.Marshal.Alloc
import Foreign.Ptr
import Foreign.Storable

foreign import ccall unsafe "string.h memmove" memmove :: Ptr a -> Ptr a -> CSize -> IO (Ptr a)
foreign import ccall unsafe "string.h memset" memset :: Ptr a -> Int32 -> CSize -> IO (Ptr a)

with :: Storable a => a -> (Ptr a -> IO b) -> IO b
with x use = alloca (\pointer -> poke pointer x >> use pointer)

new :: Storable a => a -> IO (Ptr a)
new x = malloc >>= \pointer -> pointer <$ poke pointer x

fromBool :: Num a => Bool -> a
fromBool truth = if truth then 1 else 0

toBool :: (Eq a, Num a) => a -> Bool
toBool = (/= 0)

maybeNew :: (a -> IO (Ptr b)) -> Maybe a -> IO (Ptr b)
maybeNew = maybe (return nullPtr)

maybeWith :: (a -> (Ptr b -> IO c) -> IO c) -> Maybe a -> (Ptr b -> IO c) -> IO c
maybeWith = maybe ($ nullPtr)

maybePeek :: (Ptr a -> IO b) -> Ptr a -> IO (Maybe b)
maybePeek fetch pointer = if pointer == nullPtr then return Nothing else Just <$> fetch pointer

withMany :: (a -> (b -> r) -> r) -> [a] -> ([b] -> r) -> r
withMany _ [] use = use []
withMany withOne (x : xs) use = withOne x (\first -> withMany withOne xs (use . (first :)))

copyBytes, moveBytes :: Ptr a -> Ptr a -> Int -> IO ()
copyBytes = moveBytes
moveBytes to from size = if size <= 0 then return () else void (memmove to from (fromIntegral size))

fillBytes :: Ptr a -> Word8 -> Int -> IO ()
fillBytes to byte size = if size <= 0 then return () else void (memset to (fromIntegral byte) (fromIntegral size))
