{-# LANGUAGE CPP #-}

-- | Numbers at the start of a lazy text.
module Data.Text.Lazy.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import qualified Data.Text.Lazy as T
import Hsc.Char (digitValue)
import Hsc.Read.Number
import Hsc.Read.Scanner

#include "Readers.inc"
