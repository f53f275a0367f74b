{-# LANGUAGE ScopedTypeVariables #-}

-- | Any value as bytes: data, thunks and functions, with their sharing and cycles. This works only under @hsc run@.
module Data.Closure (serialise, deserialise, SerialisationError (..)) where

import Control.Exception
import Data.ByteString (ByteString)
import Data.Closure.Internal
import Data.Typeable

-- | Writes the value as it is, and evaluates none of it. Handles, pointers and mutable cells are refused.
serialise :: forall a. Typeable a => a -> IO ByteString
serialise value = evaluate (length name) >> packChecked rep (name, value)
  where
    rep = typeRep (Proxy :: Proxy a)
    name = show rep

-- | The reader must have the very modules whose code the value holds, and expect the type that was written.
deserialise :: forall a. Typeable a => ByteString -> IO a
deserialise bytes = unpack bytes >>= \(found, value) -> if found == expected then return value else mismatch found
  where
    expected = show (typeRep (Proxy :: Proxy a))
    mismatch found =
      throwIO (SerialisationError ("cannot deserialise the value: its type is " ++ found ++ ", not " ++ expected))
