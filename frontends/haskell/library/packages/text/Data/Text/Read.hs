{-# LANGUAGE CPP #-}

-- | Numbers at the start of a strict text.
module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import qualified Data.Text as T
import Hsc.Char (digitValue)
import Hsc.Read.Number
import Hsc.Read.Scanner

#include "Readers.inc"
