{-# LANGUAGE MagicHash #-}

-- | Operations on byte strings that do not check their bounds. Unlike GHC's, those on C strings copy.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeTail, unsafeInit, unsafeLast, unsafeIndex, unsafeTake, unsafeDrop
  , unsafePackCString, unsafePackCStringLen, unsafePackMallocCString, unsafePackMallocCStringLen
  , unsafeUseAsCString, unsafeUseAsCStringLen, unsafePackCStringFinalizer, unsafeFinalize
  , unsafePackAddress, unsafePackAddressLen
  ) where

import Data.ByteString.Internal (packCString, packCStringLen, useAsCString, useAsCStringLen)
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import Foreign.Marshal.Alloc (free)
import Foreign.Ptr (castPtr)
import GHC.Exts (Addr#, Ptr (..))

unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex (ByteString slice) = decodeAt word8Codec slice

unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead string = unsafeIndex string 0
unsafeLast string@(ByteString slice) = unsafeIndex string (size slice - 1)

unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake count (ByteString slice) = ByteString (before count slice)
unsafeDrop count (ByteString slice) = ByteString (after count slice)

unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = unsafeDrop 1
unsafeInit string@(ByteString slice) = unsafeTake (size slice - 1) string

unsafePackCString :: CString -> IO ByteString
unsafePackCString = packCString

unsafePackCStringLen :: CStringLen -> IO ByteString
unsafePackCStringLen = packCStringLen

unsafePackMallocCString :: CString -> IO ByteString
unsafePackMallocCString start = packCString start <* free start

unsafePackMallocCStringLen :: CStringLen -> IO ByteString
unsafePackMallocCStringLen string = packCStringLen string <* free (fst string)

unsafeUseAsCString :: ByteString -> (CString -> IO a) -> IO a
unsafeUseAsCString = useAsCString

unsafeUseAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
unsafeUseAsCStringLen = useAsCStringLen

-- | The memory is finalized as soon as it has been copied, so 'unsafeFinalize' has nothing left to do.
unsafePackCStringFinalizer :: Ptr Word8 -> Int -> IO () -> IO ByteString
unsafePackCStringFinalizer start count finalize = packCStringLen (castPtr start, count) <* finalize

unsafeFinalize :: ByteString -> IO ()
unsafeFinalize _ = return ()


unsafePackAddress :: Addr# -> IO ByteString
unsafePackAddress address = packCString (Ptr address)

unsafePackAddressLen :: Int -> Addr# -> IO ByteString
unsafePackAddressLen count address = packCStringLen (Ptr address, count)
