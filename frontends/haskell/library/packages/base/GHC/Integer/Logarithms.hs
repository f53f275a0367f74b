{-# LANGUAGE MagicHash #-}

-- | Logarithms of whole numbers, rounded down.
module GHC.Integer.Logarithms (integerLogBase#, integerLog2#, wordLog2#) where

import GHC.Exts (Int#, Word#)
import GHC.Num (integerLog2, integerLogBase)

integerLogBase# :: Integer -> Integer -> Int#
integerLogBase# base = fromIntegral . integerLogBase base

integerLog2# :: Integer -> Int#
integerLog2# = fromIntegral . integerLog2

wordLog2# :: Word# -> Int#
wordLog2# = integerLog2# . toInteger
