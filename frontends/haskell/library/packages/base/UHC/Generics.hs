{-# LANGUAGE DataKinds, FunctionalDependencies, TypeFamilies, UndecidableInstances #-}

-- | Generic deriving as in the Utrecht Haskell Compiler. The representations are those of "GHC.Generics".
module UHC.Generics
  ( Representable0 (..), Representable1 (..), G.Generic, G.Generic1
  , V1, U1 (..), Par1 (..), Rec1 (..), K1 (..), M1 (..), (:+:) (..), unL1, unR1, (:*:) (..), (:.:) (..)
  , Rec0, Par0, R, P, D1, C1, S1, D, C, S
  , Datatype (datatypeName, moduleName), Constructor (..), conIsTuple, Selector (selName), NoSelector
  , Arity (..), Fixity (..), Associativity (..)
  ) where

import Data.Kind (Type)
import GHC.Generics hiding (Generic1 (..))
import qualified GHC.Generics as G

class Representable0 a (rep :: Type -> Type) | a -> rep where
  from0 :: a -> rep x
  to0 :: rep x -> a

instance (Generic a, rep ~ Rep a) => Representable0 a rep where
  from0 = from
  to0 = to

class Representable1 (f :: Type -> Type) (rep :: Type -> Type) | f -> rep where
  from1 :: f a -> rep a
  to1 :: rep a -> f a

instance (G.Generic1 f, rep ~ G.Rep1 f) => Representable1 f rep where
  from1 = G.from1
  to1 = G.to1

-- | Derived representations mark every field with 'R', also one whose type is a parameter.
data P

type Par0 = K1 P

type NoSelector = 'MetaSel 'Nothing 'NoSourceUnpackedness 'NoSourceStrictness 'DecidedLazy

data Arity = NoArity | Arity Int deriving (Eq, Ord, Show, Read)

conIsTuple :: Constructor c => t c (f :: k -> Type) (a :: k) -> Arity
conIsTuple constructor = case conName constructor of
  "()" -> Arity 0
  '(' : commas -> Arity (length commas)
  _ -> NoArity

unL1 :: (f :+: g) p -> f p
unL1 (L1 x) = x
unL1 (R1 _) = errorWithoutStackTrace "No match in record selector unL1"

unR1 :: (f :+: g) p -> g p
unR1 (R1 x) = x
unR1 (L1 _) = errorWithoutStackTrace "No match in record selector unR1"
