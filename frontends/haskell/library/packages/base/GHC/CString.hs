{-# LANGUAGE MagicHash #-}

-- | Strings from the addresses of literals.
module GHC.CString (unpackCString#, unpackCStringUtf8#, cstringLength#) where

import Hsc.Unboxed.Address
