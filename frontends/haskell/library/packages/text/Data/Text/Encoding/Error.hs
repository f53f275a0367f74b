-- | What to do with bytes that are not valid in an encoding.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, lenientDecode, strictDecode, ignore, replace
  ) where

import Control.Exception
import Data.Word (Word8)
import Numeric (showHex)

data UnicodeException = DecodeError String (Maybe Word8) deriving (Eq)

instance Show UnicodeException where
  show (DecodeError reason (Just byte)) = "Cannot decode byte '\\x" ++ showHex byte ("': " ++ reason)
  show (DecodeError reason Nothing) = "Cannot decode input: " ++ reason

instance Exception UnicodeException

-- | From a description and the input at fault, gives what stands for it, if anything.
type OnError a b = String -> Maybe a -> Maybe b

type OnDecodeError = OnError Word8 Char

strictDecode, lenientDecode :: OnDecodeError
strictDecode reason byte = throw (DecodeError reason byte)
lenientDecode = replace '\xFFFD'

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace substitute _ _ = Just substitute
