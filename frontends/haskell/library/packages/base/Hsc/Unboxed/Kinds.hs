{-# LANGUAGE DataKinds, MagicHash, RoleAnnotations #-}

-- | GHC's kinds for representations. Every value here may be passed as a word, so each of them is 'Type'.
module Hsc.Unboxed.Kinds where

import Data.Kind (Constraint, Type)

data Levity = Lifted | Unlifted

data RuntimeRep
  = BoxedRep Levity | TupleRep [RuntimeRep] | SumRep [RuntimeRep] | AddrRep | FloatRep | DoubleRep
  | IntRep | Int8Rep | Int16Rep | Int32Rep | Int64Rep | WordRep | Word8Rep | Word16Rep | Word32Rep | Word64Rep

type TYPE (representation :: RuntimeRep) = Type
type CONSTRAINT (representation :: RuntimeRep) = Constraint
type LiftedRep = 'BoxedRep 'Lifted
type UnliftedRep = 'BoxedRep 'Unlifted
type ZeroBitRep = 'TupleRep '[]
type UnliftedType = Type
type ZeroBitType = Type

type role Proxy# phantom
data Proxy# (a :: k) = Proxy

proxy# :: forall {k} (a :: k). Proxy# a
proxy# = Proxy
