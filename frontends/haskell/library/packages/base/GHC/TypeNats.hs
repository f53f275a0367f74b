{-# LANGUAGE DataKinds, NoStarIsType #-}

-- | Numbers in types, with 'Natural' for their values.
module GHC.TypeNats
  ( Natural, Nat, KnownNat (..), natVal, SomeNat (..), someNatVal, sameNat, SNat (SNat), fromSNat, withKnownNat
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), Div, Mod, Log2, CmpNat, cmpNat
  ) where

import Data.Maybe (fromJust)
import GHC.TypeLits hiding (fromSNat, natVal, someNatVal)
import qualified GHC.TypeLits as Lits

natVal :: forall n proxy. KnownNat n => proxy n -> Natural
natVal = fromInteger . Lits.natVal

fromSNat :: SNat n -> Natural
fromSNat = fromInteger . Lits.fromSNat

someNatVal :: Natural -> SomeNat
someNatVal = fromJust . Lits.someNatVal . toInteger
