-- | Whole numbers as text.
module Data.Text.Lazy.Builder.Int (decimal, hexadecimal) where

import Data.ByteString.Builder (integerDec)
import Data.Text.Internal.Builder (Builder (..))
import Data.Text.Lazy.Builder
import Numeric (showHex)

decimal, hexadecimal :: Integral a => a -> Builder
decimal = Builder . integerDec . toInteger
hexadecimal n
  | n < 0 = errorWithoutStackTrace "Data.Text.Lazy.Builder.Int.hexadecimal: applied to negative number"
  | otherwise = fromString (showHex n "")
