{-# LANGUAGE AllowAmbiguousTypes #-}
{-# LANGUAGE LambdaCase #-}

-- | Code as an arrow of a guest.
module Control.GArrow.Flatten (flatten) where

import qualified Control.Category as Category
import Control.GArrow.Class
import Control.GArrow.Normalise
import Control.GArrow.Wiring
import Hsc.Optional
import Hsc.Prim (unsafeCoerce)
import Language.HetMet.Code

-- | What only some code needs.
type Extras g p u =
  ( Optional (GArrowLoop g p u), Optional (GArrowSum g p u)
  , Optional (GArrowConstant g p u), Optional (GArrowPrimitive g p u)
  )

-- | Turns closed, first-order code into an arrow. Applied directly to a bracket without escapes, it needs exactly the
-- classes that the bracket uses.
flatten ::
  (GArrowDrop g p u, GArrowCopy g p u, GArrowSwap g p u, Extras g p u) =>
  (forall c. Code (Guest g c) (a -> b)) -> g (Wires p u a) (Wires p u b)
flatten code = flattenLeniently code

-- | What the type checker calls for a bracket, after it has asked for the classes that the bracket uses.
flattenLeniently ::
  forall g p u a b.
  (GArrow g p u, Optional (GArrowDrop g p u), Optional (GArrowCopy g p u), Optional (GArrowSwap g p u), Extras g p u) =>
  (forall c. Code (Guest g c) (a -> b)) -> g (Wires p u a) (Wires p u b)
flattenLeniently code = arrowOf (wiringOf (termOf code))
  where
    -- The code was well typed, so each arrow gets the wires that it is for.
    arrowOf :: Wiring -> g x y
    arrowOf = \case
      [] -> retype Category.id
      [only] -> move only
      first : rest -> move first Category.>>> arrowOf rest

    move :: Move -> g x y
    move = \case
      First inner -> retype (ga_first (arrowOf inner))
      Second inner -> retype (ga_second (arrowOf inner))
      CancelLeft -> retype ga_cancell
      CancelRight -> retype ga_cancelr
      UncancelLeft -> retype ga_uncancell
      UncancelRight -> retype ga_uncancelr
      Assoc -> retype ga_assoc
      Unassoc -> retype ga_unassoc
      Drop -> given @(GArrowDrop g p u) (retype ga_drop)
      Copy -> given @(GArrowCopy g p u) (retype ga_copy)
      Swap -> given @(GArrowSwap g p u) (retype ga_swap)
      Loop inner -> given @(GArrowLoop g p u) (retype (ga_loop (arrowOf inner)))
      Inject LeftSide -> given @(GArrowSum g p u) (retype ga_inl)
      Inject RightSide -> given @(GArrowSum g p u) (retype ga_inr)
      Case left right -> given @(GArrowSum g p u) (retype (ga_case (arrowOf left) (arrowOf right)))
      Test -> given @(GArrowSum g p u) (retype ga_test)
      Constant label value -> given @(GArrowConstant g p u) (retype (ga_constant label value))
      Primitive label arity function ->
        given @(GArrowPrimitive g p u) (retype (ga_primitive label (uncurried arity function)))
      Own arrow -> unsafeCoerce arrow

retype :: g x y -> g x' y'
retype = unsafeCoerce

given :: forall c r. Optional c => (c => r) -> r
given use = case granted @c of Granted -> use

-- | A function of so many arguments, as one of pairs that nest to the right.
uncurried :: Int -> f -> x -> y
uncurried 1 function argument = unsafeCoerce function argument
uncurried arity function arguments = uncurried (arity - 1) (unsafeCoerce function first) rest
  where
    (first, rest) = unsafeCoerce arguments
