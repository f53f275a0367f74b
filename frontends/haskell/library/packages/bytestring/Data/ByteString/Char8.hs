{-# LANGUAGE CPP #-}

-- | Strict byte strings, seen as Latin-1 characters.
module Data.ByteString.Char8
  ( ByteString
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "ByteNames.inc"
#include "HandleNames.inc"
  , unfoldrN, breakSubstring, sort, getLine, hGetLine, hGetSome
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  , lines, words, unlines, unwords, strip, dropSpace, putStrLn, hPutStrLn, fromStrict, toStrict
#include "NumberNames.inc"
  ) where

#define STRING ByteString
#define ELEMENT Char
#define COUNT Int
#define MODULE "Data.ByteString"
#define EMPTY "ByteString"
#define ELEMENTS_ONLY

#include "Imports.inc"
import Data.ByteString hiding
  ( unfoldrN
#include "ElementNames.inc"
#include "ByteNames.inc"
  )
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.Char (digitToInt, isDigit)
import Data.Int
import Data.Word
import Hsc.Memory (newBytes)
import Hsc.Prim (runIO)
import Hsc.Read.Number (valueOfDigits)
import Numeric.Natural (Natural)
import System.IO (Handle, stdout)

codec :: Codec Char
codec = char8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "StrictBytes.inc"
#include "Lines.inc"
#include "Char8.inc"

dropSpace :: ByteString -> ByteString
dropSpace = dropWhile isSpace
