-- | Hashes of 128 bits.
module GHC.Fingerprint.Type (Fingerprint (..)) where

import Data.Word (Word64)
import Numeric (showHex)

data Fingerprint = Fingerprint !Word64 !Word64 deriving (Eq, Ord)

instance Show Fingerprint where
  show (Fingerprint high low) = digits high ++ digits low
    where digits word = drop 1 (showHex (0x10000000000000000 + toInteger word) "")
