-- | Hashes of 128 bits.
module GHC.Fingerprint.Type (Fingerprint (..)) where

import Data.Word (Word64, byteSwap64)
import Foreign.Storable
import GHC.Generics (Generic)
import Numeric (showHex)

data Fingerprint = Fingerprint !Word64 !Word64 deriving (Eq, Ord, Generic)

instance Show Fingerprint where
  show (Fingerprint high low) = digits high ++ digits low
    where digits word = drop 1 (showHex (0x10000000000000000 + toInteger word) "")

-- | The most significant byte is first.
instance Storable Fingerprint where
  sizeOf _ = 16
  alignment _ = 8
  peek place = Fingerprint <$> half 0 <*> half 8 where half offset = byteSwap64 <$> peekByteOff place offset
  poke place (Fingerprint high low) = pokeByteOff place 0 (byteSwap64 high) >> pokeByteOff place 8 (byteSwap64 low)
