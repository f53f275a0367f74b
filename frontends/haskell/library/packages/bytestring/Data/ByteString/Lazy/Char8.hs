{-# LANGUAGE CPP #-}

-- | Lazy byte strings, seen as Latin-1 characters.
module Data.ByteString.Lazy.Char8
  ( ByteString
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "ByteNames.inc"
#include "HandleNames.inc"
  , fromStrict, toStrict, fromChunks, toChunks, repeat, cycle, iterate, cons', compareLength
  , lines, words, unlines, unwords, readInt, readInteger, putStrLn, hPutStrLn
  ) where

#define STRING ByteString
#define ELEMENT Char
#define COUNT Int64
#define MODULE "Data.ByteString.Lazy"
#define EMPTY "ByteString"
#define ELEMENTS_ONLY

#include "Imports.inc"
import qualified Data.ByteString.Char8 as S
import Data.ByteString.Lazy hiding
  ( repeat, iterate, cons'
#include "ElementNames.inc"
#include "ByteNames.inc"
  )
import Data.ByteString.Lazy.Internal
import Data.Char (digitToInt, isDigit)
import Data.Int (Int64)
import Hsc.Read.Number (valueOfDigits)
import System.IO (Handle, stdout)

#include "Lazy.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "Lines.inc"
#include "Char8.inc"

-- | As in GHC's package, the seed itself is left out.
iterate :: (Char -> Char) -> Char -> ByteString
iterate f = pack . List.iterate f . f
