{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Signed integers of fixed sizes.
module GHC.Int (Int (I#), Int8 (I8#), Int16 (I16#), Int32 (I32#), Int64 (I64#)) where

import Data.Int
import GHC.Exts

pattern I8# :: Int8# -> Int8
pattern I8# x <- (fromIntegral -> !x) where I8# x = fromIntegral x

pattern I16# :: Int16# -> Int16
pattern I16# x <- (fromIntegral -> !x) where I16# x = fromIntegral x

pattern I32# :: Int32# -> Int32
pattern I32# x <- (fromIntegral -> !x) where I32# x = fromIntegral x

pattern I64# :: Int64# -> Int64
pattern I64# x <- (fromIntegral -> !x) where I64# x = fromIntegral x

{-# COMPLETE I8# #-}
{-# COMPLETE I16# #-}
{-# COMPLETE I32# #-}
{-# COMPLETE I64# #-}
