{-# LANGUAGE CPP #-}

-- | Lazy byte strings, seen as Latin-1 characters.
module Data.ByteString.Lazy.Char8
  ( ByteString
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "ByteNames.inc"
#include "HandleNames.inc"
  , fromStrict, toStrict, fromChunks, toChunks, repeat, cycle, iterate, cons', compareLength
  , lines, words, unlines, unwords, putStrLn, hPutStrLn
#include "NumberNames.inc"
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
import Data.ByteString.Lazy.Internal hiding (empty)
import Data.Char (digitToInt, isDigit)
import Data.Int
import Data.Word
import Hsc.Read.Number (valueOfDigits)
import Numeric.Natural (Natural)
import System.IO (Handle, stdout)

#include "Lazy.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "LazyBytes.inc"
#include "Lines.inc"
#include "Char8.inc"
