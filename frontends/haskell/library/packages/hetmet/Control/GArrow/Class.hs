{-# LANGUAGE FunctionalDependencies #-}
{-# LANGUAGE LambdaCase #-}

-- | Arrows without @arr@. In each class, @p@ is the guest's type of pairs, often written @(**)@, and @u@ is its unit.
module Control.GArrow.Class
  ( GArrow (..), GArrowDrop (..), GArrowCopy (..), GArrowSwap (..), GArrowLoop (..)
  , GArrowSum (..), GArrowConstant (..), GArrowPrimitive (..)
  ) where

import Control.Category (Category)
import Data.Kind (Type)
import Language.HetMet.Code (Wires)

-- | Guests that can regroup their wires, and act on some of them.
class Category g => GArrow (g :: Type -> Type -> Type) p u | g -> p u where
  ga_first :: g x y -> g (p x z) (p y z)
  ga_second :: g x y -> g (p z x) (p z y)
  ga_cancell :: g (p u x) x
  ga_cancelr :: g (p x u) x
  ga_uncancell :: g x (p u x)
  ga_uncancelr :: g x (p x u)
  ga_assoc :: g (p (p x y) z) (p x (p y z))
  ga_unassoc :: g (p x (p y z)) (p (p x y) z)

-- | For a variable that is not used.
class GArrow g p u => GArrowDrop g p u where
  ga_drop :: g x u

-- | For a variable that is used more than once.
class GArrow g p u => GArrowCopy g p u where
  ga_copy :: g x (p x x)

-- | For variables that are used in another order than they are bound.
class GArrow g p u => GArrowSwap g p u where
  ga_swap :: g (p x y) (p y x)

-- | For a recursive @let@.
class GArrow g p u => GArrowLoop g p u where
  ga_loop :: g (p x z) (p y z) -> g x y

-- | For 'Either', @if@ and guards.
class GArrow g p u => GArrowSum g p u where
  ga_inl :: g x (Either x y)
  ga_inr :: g y (Either x y)

  -- | Both branches get the other wires, @z@.
  ga_case :: g (p x z) r -> g (p y z) r -> g (p (Either x y) z) r

  -- | 'True' is 'Left'.
  ga_test :: g Bool (Either u u)

-- | For a literal, a constructor or a persisted value. The text is how the source spells it.
class GArrow g p u => GArrowConstant g p u where
  ga_constant :: String -> t -> g u (Wires p u t)

-- | For a call of arithmetic, a comparison, a constructor or a persisted function. Several arguments come as pairs
-- that nest to the right.
class GArrow g p u => GArrowPrimitive g p u where
  ga_primitive :: String -> (x -> y) -> g (Wires p u x) (Wires p u y)

-- The patterns are lazy, so that a loop can tie its knot.
instance GArrow (->) (,) () where
  ga_first f ~(x, z) = (f x, z)
  ga_second f ~(z, x) = (z, f x)
  ga_cancell = snd
  ga_cancelr = fst
  ga_uncancell = ((),)
  ga_uncancelr = (,())
  ga_assoc ~(~(x, y), z) = (x, (y, z))
  ga_unassoc ~(x, ~(y, z)) = ((x, y), z)

instance GArrowDrop (->) (,) () where
  ga_drop _ = ()

instance GArrowCopy (->) (,) () where
  ga_copy x = (x, x)

instance GArrowSwap (->) (,) () where
  ga_swap ~(x, y) = (y, x)

instance GArrowLoop (->) (,) () where
  ga_loop f x = let (y, z) = f (x, z) in y

instance GArrowSum (->) (,) () where
  ga_inl = Left
  ga_inr = Right
  ga_case left right = \case
    (Left x, z) -> left (x, z)
    (Right y, z) -> right (y, z)
  ga_test condition = if condition then Left () else Right ()

instance GArrowConstant (->) (,) () where
  ga_constant _ = const

instance GArrowPrimitive (->) (,) () where
  ga_primitive _ = id
