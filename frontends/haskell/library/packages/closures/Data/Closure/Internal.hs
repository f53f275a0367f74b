-- | The VM's side of serialising, without the check of types.
module Data.Closure.Internal
  ( SerialisationError (..), pack, unpack, packChecked, moduleHashes, moduleBytes
  ) where

import Control.Exception
import Control.Monad
import Data.ByteString.Internal.Slice (Slice (..))
import Data.ByteString.Internal.Type (ByteString (..))
import Data.Typeable
import Foreign.C.String
import Hsc.Memory
import Hsc.Prim (Bytes, bytesLength, unsafeCoerce)
import System.IO (Handle)

-- | Why a value cannot be written, or read.
newtype SerialisationError = SerialisationError String
  deriving (Eq)

instance Show SerialisationError where
  show (SerialisationError message) = message

instance Exception SerialisationError

-- The first two are given a cell, whose content they replace.
foreign import ccall unsafe "hs_vm_serialise" rawSerialise :: Bytes -> IO Int
foreign import ccall unsafe "hs_vm_deserialise" rawDeserialise :: Bytes -> IO Int
foreign import ccall unsafe "hs_vm_module_hashes" rawModuleHashes :: Bytes -> IO ()
foreign import ccall unsafe "hs_vm_module_bytes" rawModuleBytes :: Bytes -> IO ()
foreign import ccall unsafe "hs_vm_refusal" refusal :: IO CString

refuse :: String -> String -> IO a
refuse verb reason = throwIO (SerialisationError ("cannot " ++ verb ++ " the value: " ++ reason))

inCell :: (Bytes -> IO ()) -> a -> IO b
inCell change value = newCell value >>= \cell -> change (unsafeCoerce cell) >> readCell (unsafeCoerce cell)

checked :: String -> (Bytes -> IO Int) -> Bytes -> IO ()
checked verb attempt cell = attempt cell >>= \done -> when (done == 0) (refusal >>= peekCString >>= refuse verb)

wrap :: Bytes -> ByteString
wrap bytes = ByteString (Slice bytes 0 (bytesLength bytes))

unwrap :: ByteString -> IO Bytes
unwrap (ByteString (Slice bytes offset size)) = do
  copy <- newBytes size
  copyByteRange bytes offset copy 0 size
  evaluate copy

-- | Evaluates nothing.
pack :: a -> IO Bytes
pack = inCell (checked "serialise" rawSerialise)

unpack :: ByteString -> IO a
unpack = unwrap >=> inCell (checked "deserialise" rawDeserialise)

-- | The VM takes the three standard handles for numbers, so a type that has handles is refused too.
packChecked :: TypeRep -> a -> IO ByteString
packChecked rep value
  | hasHandle rep = refuse "serialise" "it holds a handle or a pointer"
  | otherwise = wrap <$> pack value
  where
    hasHandle part =
      part == typeRep (Proxy :: Proxy Handle) || not (isFunction part) && any hasHandle (typeRepArgs part)
    isFunction part = typeRepTyCon part == typeRepTyCon (typeOf not)

-- | Of all this program's modules, end to end.
moduleHashes :: IO ByteString
moduleHashes = wrap <$> inCell rawModuleHashes ()

moduleBytes :: ByteString -> IO ByteString
moduleBytes = unwrap >=> fmap wrap . inCell rawModuleBytes
