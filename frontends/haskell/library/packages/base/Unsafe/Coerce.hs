{-# LANGUAGE GADTs, MagicHash, NoImplicitPrelude, PolyKinds #-}

-- | Conversion without any check.
module Unsafe.Coerce
  ( unsafeCoerce, unsafeCoerce#, unsafeCoerceUnlifted, unsafeCoerceAddr, UnsafeEquality (..), unsafeEqualityProof
  ) where

import Hsc.Prim ()

-- The compiler knows this name: in a program that reaches it, types of one shape get one layout.
foreign import prim "narrow" unsafeCoerce :: a -> b

unsafeCoerce#, unsafeCoerceUnlifted, unsafeCoerceAddr :: a -> b
unsafeCoerce# = unsafeCoerce
unsafeCoerceUnlifted = unsafeCoerce
unsafeCoerceAddr = unsafeCoerce

data UnsafeEquality a b where
  UnsafeRefl :: UnsafeEquality a a

unsafeEqualityProof :: forall a b. UnsafeEquality a b
unsafeEqualityProof = unsafeCoerce (UnsafeRefl :: UnsafeEquality a a)
