{-# LANGUAGE DataKinds, TypeFamilies #-}

-- | Type errors in the programmer's own words.
module GHC.TypeError (ErrorMessage (..), TypeError, Assert) where

import Data.Kind
import Hsc.TypeLits

type family Assert (condition :: Bool) (complaint :: Constraint) :: Constraint where
  Assert 'True complaint = ()
  Assert condition complaint = complaint
