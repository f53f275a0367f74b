{-# LANGUAGE ModalTypes #-}

-- | The names that are in scope inside brackets. @ModalTypes@ imports them, as the Prelude is imported.
--
-- The type checker knows that these are closed values. To @flatten@ each is a primitive, except for @otherwise@,
-- @fst@, @snd@, @$@ and @arrow@.
module Language.HetMet.Guest where

import Control.GArrow.Class (GArrow)
import Language.HetMet.Code (Guest, Wires, persist)

infixr 8 <[ (^) ]>
infixl 7 <[ (*) ]>, <[ (/) ]>, <[ div ]>, <[ mod ]>, <[ quot ]>, <[ rem ]>
infixl 6 <[ (+) ]>, <[ (-) ]>
infix 4 <[ (==) ]>, <[ (/=) ]>, <[ (<) ]>, <[ (<=) ]>, <[ (>) ]>, <[ (>=) ]>
infixr 3 <[ (&&) ]>
infixr 2 <[ (||) ]>
infixr 0 <[ ($) ]>

<[ (+) ]>, <[ (-) ]>, <[ (*) ]> :: Num a => <[ a -> a -> a ]>@c
<[ (+) ]> = persist "+" (+)
<[ (-) ]> = persist "-" (-)
<[ (*) ]> = persist "*" (*)

<[ negate ]>, <[ abs ]>, <[ signum ]> :: Num a => <[ a -> a ]>@c
<[ negate ]> = persist "negate" negate
<[ abs ]> = persist "abs" abs
<[ signum ]> = persist "signum" signum

<[ (/) ]> :: Fractional a => <[ a -> a -> a ]>@c
<[ (/) ]> = persist "/" (/)

<[ div ]>, <[ mod ]>, <[ quot ]>, <[ rem ]> :: Integral a => <[ a -> a -> a ]>@c
<[ div ]> = persist "div" div
<[ mod ]> = persist "mod" mod
<[ quot ]> = persist "quot" quot
<[ rem ]> = persist "rem" rem

<[ (^) ]> :: (Num a, Integral b) => <[ a -> b -> a ]>@c
<[ (^) ]> = persist "^" (^)

<[ even ]>, <[ odd ]> :: Integral a => <[ a -> Bool ]>@c
<[ even ]> = persist "even" even
<[ odd ]> = persist "odd" odd

<[ fromIntegral ]> :: (Integral a, Num b) => <[ a -> b ]>@c
<[ fromIntegral ]> = persist "fromIntegral" fromIntegral

<[ (==) ]>, <[ (/=) ]> :: Eq a => <[ a -> a -> Bool ]>@c
<[ (==) ]> = persist "==" (==)
<[ (/=) ]> = persist "/=" (/=)

<[ (<) ]>, <[ (<=) ]>, <[ (>) ]>, <[ (>=) ]> :: Ord a => <[ a -> a -> Bool ]>@c
<[ (<) ]> = persist "<" (<)
<[ (<=) ]> = persist "<=" (<=)
<[ (>) ]> = persist ">" (>)
<[ (>=) ]> = persist ">=" (>=)

<[ compare ]> :: Ord a => <[ a -> a -> Ordering ]>@c
<[ compare ]> = persist "compare" compare

<[ min ]>, <[ max ]> :: Ord a => <[ a -> a -> a ]>@c
<[ min ]> = persist "min" min
<[ max ]> = persist "max" max

<[ (&&) ]>, <[ (||) ]> :: <[ Bool -> Bool -> Bool ]>@c
<[ (&&) ]> = persist "&&" (&&)
<[ (||) ]> = persist "||" (||)

<[ not ]> :: <[ Bool -> Bool ]>@c
<[ not ]> = persist "not" not

<[ otherwise ]> :: <[ Bool ]>@c
<[ otherwise ]> = persist "otherwise" otherwise

<[ fst ]> :: <[ (a, b) -> a ]>@c
<[ fst ]> = persist "fst" fst

<[ snd ]> :: <[ (a, b) -> b ]>@c
<[ snd ]> = persist "snd" snd

<[ ($) ]> :: <[ (a -> b) -> a -> b ]>@c
<[ ($) ]> = persist "$" ($)

-- | @arrow %%f x@ passes @x@ through the guest's own arrow @f@.
<[ arrow ]> :: GArrow g (**) u => <[ g (Wires (**) u a) (Wires (**) u b) -> a -> b ]>@(Guest g c)
<[ arrow ]> = persist "arrow" (errorWithoutStackTrace "run: the code uses an arrow of a guest")
