-- | What to do with bytes that are not valid in an encoding.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, lenientDecode, strictDecode, ignore, replace
  , OnEncodeError, strictEncode
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception
import Data.Word (Word8)
import Numeric (showHex)

data UnicodeException = DecodeError String (Maybe Word8) | EncodeError String (Maybe Char) deriving (Eq)

instance NFData UnicodeException where
  rnf (DecodeError reason byte) = rnf (reason, byte)
  rnf (EncodeError reason c) = rnf (reason, c)

instance Show UnicodeException where
  show (EncodeError reason (Just c)) = "Cannot encode character '\\x" ++ showHex (fromEnum c) ("': " ++ reason)
  show (EncodeError reason Nothing) = "Cannot encode input: " ++ reason
  show (DecodeError reason (Just byte)) = "Cannot decode byte '\\x" ++ showHex byte ("': " ++ reason)
  show (DecodeError reason Nothing) = "Cannot decode input: " ++ reason

instance Exception UnicodeException

-- | From a description and the input at fault, gives what stands for it, if anything.
type OnError a b = String -> Maybe a -> Maybe b

type OnDecodeError = OnError Word8 Char
type OnEncodeError = OnError Char Word8

strictEncode :: OnEncodeError
strictEncode reason c = throw (EncodeError reason c)

strictDecode, lenientDecode :: OnDecodeError
strictDecode reason byte = throw (DecodeError reason byte)
lenientDecode = replace '\xFFFD'

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace substitute _ _ = Just substitute
