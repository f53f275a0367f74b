{-# LANGUAGE NoImplicitPrelude #-}

-- | Conversion without any check.
module Unsafe.Coerce (unsafeCoerce) where

import Hsc.Prim ()

-- The compiler knows this name: in a program that reaches it, types of one shape get one layout.
foreign import prim "narrow" unsafeCoerce :: a -> b
