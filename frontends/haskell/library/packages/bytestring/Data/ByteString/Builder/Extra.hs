-- | Control over the chunks of a builder, and numbers in the machine's own order of bytes.
module Data.ByteString.Builder.Extra
  ( toLazyByteStringWith, AllocationStrategy, safeStrategy, untrimmedStrategy, smallChunkSize, defaultChunkSize
  , byteStringCopy, byteStringInsert, byteStringThreshold, lazyByteStringCopy, lazyByteStringInsert
  , lazyByteStringThreshold, flush, BufferWriter, Next (..), runBuilder
  , intHost, int16Host, int32Host, int64Host, wordHost, word16Host, word32Host, word64Host, floatHost, doubleHost
  ) where

import qualified Data.ByteString as S
import Data.ByteString.Builder
import Data.ByteString.Internal.Builder (bounded, flush, ownChunk)
import Data.ByteString.Internal.Type
import qualified Data.ByteString.Lazy as L
import Data.ByteString.Lazy.Internal (defaultChunkSize, smallChunkSize)
import Data.Int
import Data.Word
import Foreign.Marshal.Utils (copyBytes)
import Foreign.Ptr (castPtr)
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import Hsc.Memory
import Hsc.Prim (Bytes)

-- | Buffers grow with their use, so the sizes that a strategy asks for are only hints.
data AllocationStrategy = AllocationStrategy

safeStrategy, untrimmedStrategy :: Int -> Int -> AllocationStrategy
safeStrategy _ _ = AllocationStrategy
untrimmedStrategy = safeStrategy

toLazyByteStringWith :: AllocationStrategy -> L.ByteString -> Builder -> L.ByteString
toLazyByteStringWith _ rest builder = toLazyByteString builder <> rest

byteStringCopy, byteStringInsert :: ByteString -> Builder
byteStringCopy = byteString . S.copy
byteStringInsert (ByteString slice) = ownChunk slice

byteStringThreshold :: Int -> ByteString -> Builder
byteStringThreshold most string = if S.length string <= most then byteStringCopy string else byteStringInsert string

lazyByteStringCopy, lazyByteStringInsert :: L.ByteString -> Builder
lazyByteStringCopy = foldMap byteStringCopy . L.toChunks
lazyByteStringInsert = foldMap byteStringInsert . L.toChunks

lazyByteStringThreshold :: Int -> L.ByteString -> Builder
lazyByteStringThreshold most = foldMap (byteStringThreshold most) . L.toChunks

-- | Is given a buffer and its size, and yields how much of it is filled.
type BufferWriter = Ptr Word8 -> Int -> IO (Int, Next)

data Next = Done | More !Int BufferWriter | Chunk !ByteString BufferWriter

runBuilder :: Builder -> BufferWriter
runBuilder = writing . toLazyByteString
  where
    writing string target room = do
      let (now, later) = L.splitAt (fromIntegral room) string
      count <- S.useAsCStringLen (L.toStrict now) (\(start, count) -> count <$ copyBytes (castPtr target) start count)
      return (count, if L.null later then Done else More 1 (writing later))

host :: Integral a => Int -> (Bytes -> Int -> Int -> IO ()) -> a -> Builder
host count write n = bounded count (\bytes at -> at + count <$ write bytes at (fromIntegral n))

intHost :: Int -> Builder
intHost = host 8 writeBytes64

int16Host :: Int16 -> Builder
int16Host = host 2 writeBytes16

int32Host :: Int32 -> Builder
int32Host = host 4 writeBytes32

int64Host :: Int64 -> Builder
int64Host = host 8 writeBytes64

wordHost :: Word -> Builder
wordHost = host 8 writeBytes64

word16Host :: Word16 -> Builder
word16Host = host 2 writeBytes16

word32Host :: Word32 -> Builder
word32Host = host 4 writeBytes32

word64Host :: Word64 -> Builder
word64Host = host 8 writeBytes64

floatHost :: Float -> Builder
floatHost = word32Host . castFloatToWord32

doubleHost :: Double -> Builder
doubleHost = word64Host . castDoubleToWord64
