{-# LANGUAGE FlexibleInstances, FunctionalDependencies, ScopedTypeVariables, TypeOperators, UndecidableInstances #-}
{-# OPTIONS_GHC -freduction-depth=0 #-}
-- Sorts fifty numbers in the type checker, by functional dependencies.
data Z
data S n
data Nil
data x :> xs
infixr 5 :>
data Yes
data No

class AtMost a b answer | a b -> answer
instance AtMost Z b Yes
instance AtMost (S a) Z No
instance AtMost a b answer => AtMost (S a) (S b) answer

class Insert x xs ys | x xs -> ys
instance Insert x Nil (x :> Nil)
instance (AtMost x y answer, Place answer x y ys zs) => Insert x (y :> ys) zs

class Place answer x y ys zs | answer x y ys -> zs
instance Place Yes x y ys (x :> y :> ys)
instance Insert x ys zs => Place No x y ys (y :> zs)

class Sort xs ys | xs -> ys
instance Sort Nil Nil
instance (Sort xs ys, Insert x ys zs) => Sort (x :> xs) zs

sorted :: Sort xs ys => xs -> ys
sorted = undefined

class Number n where number :: n -> Int
instance Number Z where number _ = 0
instance Number n => Number (S n) where number _ = 1 + number (undefined :: n)

class Numbers xs where numbers :: xs -> [Int]
instance Numbers Nil where numbers _ = []
instance (Number x, Numbers xs) => Numbers (x :> xs) where
  numbers _ = number (undefined :: x) : numbers (undefined :: xs)

type Five n = S (S (S (S (S n))))
type Ten n = Five (Five n)

-- | One number from each ten, out of order.
type Spread n rest = Ten (Ten (Ten n)) :> n :> Ten (Ten (Ten (Ten n))) :> Ten n :> Ten (Ten n) :> rest
type Twice n rest = Spread (Five n) (Spread n rest)
type Fifty = Twice (S (S (S Z))) (Twice Z (Twice (S (S (S (S Z)))) (Twice (S Z) (Twice (S (S Z)) Nil))))

main :: IO ()
main = print (numbers (sorted (undefined :: Fifty)))
