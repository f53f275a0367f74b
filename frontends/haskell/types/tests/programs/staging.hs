{-# LANGUAGE ModalTypes #-}

import Control.GArrow
import Language.HetMet

open :: <[ Int -> Int ]>@c
open = <[ \x -> %%(run <[ x ]>) ]> -- error: this code is open

notClosed :: <[ Int ]>@c -> Int
notClosed code = run code -- error: expected

mixed :: <[ Int ]>@c -> <[ Int ]>@d
mixed code = <[ ~~code ]> -- error: `<[ Int ]>@d`

notCode :: Int -> <[ Int ]>@c
notCode n = <[ ~~n ]> -- error: found `Int`

illTyped :: <[ Int ]>@c
illTyped = <[ 'a' ]> -- error: found `Char`

persisted :: Bool -> <[ Int ]>@c
persisted b = <[ 1 + %%b ]> -- error: found `Bool`

unordered :: <[ (Int -> Int) -> Bool ]>@c
unordered = <[ \f -> f < f ]> -- error: `Ord (Int -> Int)`

ownArrow :: Int
ownArrow = run <[ arrow %%abs 1 ]> -- error: Guest

drops :: GArrowSwap g (,) () => g (a, b) a
drops = flatten <[ \(x, y) -> x ]> -- error: drops `y`

copies :: GArrowSwap g (,) () => g a (a, a)
copies = flatten <[ \x -> (x, x) ]> -- error: uses `x` more than once

swaps :: GArrowDrop g (,) () => g (a, b) (b, a)
swaps = flatten <[ \(x, y) -> (y, x) ]> -- error: GArrowSwap

loops :: GArrowCopy g (,) () => g Int Int -> g () Int
loops f = flatten <[ \() -> let x = arrow %%f x in x ]> -- error: GArrowLoop

chooses :: GArrow g (,) () => g (Either a a) a
chooses = flatten <[ \e -> case e of { Left x -> x; Right x -> x } ]> -- error: GArrowSum

mirrors :: GArrowSum g (,) () => g (Either a b) (Either b a)
mirrors = flatten <[ \e -> case e of { Left x -> Right x; Right x -> Left x } ]>

constant :: GArrow g (,) () => g () Int
constant = flatten <[ \() -> 1 ]> -- error: the constant `1`

adds :: GArrow g (,) () => g (Int, Int) Int
adds = flatten <[ \(x, y) -> x + y ]> -- error: uses `+`

escapes :: GArrowSwap g (,) () => g a a
escapes = flatten <[ \x -> ~~(<[ x ]>) ]> -- error: known only when the program runs

curried :: Int -> Int -> Int
curried = flatten <[ \x y -> x ]> -- error: first-order

recursive :: Int -> Int
recursive = flatten <[ let f x = f x in f ]> -- error: a recursive function
