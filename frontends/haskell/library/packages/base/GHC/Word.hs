{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Unsigned integers of fixed sizes.
module GHC.Word
  ( Word (W#), Word8 (W8#), Word16 (W16#), Word32 (W32#), Word64 (W64#)
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import Data.Word
import GHC.Exts

pattern W8# :: Word8# -> Word8
pattern W8# x <- (fromIntegral -> !x) where W8# x = fromIntegral x

pattern W16# :: Word16# -> Word16
pattern W16# x <- (fromIntegral -> !x) where W16# x = fromIntegral x

pattern W32# :: Word32# -> Word32
pattern W32# x <- (fromIntegral -> !x) where W32# x = fromIntegral x

pattern W64# :: Word64# -> Word64
pattern W64# x <- (fromIntegral -> !x) where W64# x = fromIntegral x

{-# COMPLETE W8# #-}
{-# COMPLETE W16# #-}
{-# COMPLETE W32# #-}
{-# COMPLETE W64# #-}
