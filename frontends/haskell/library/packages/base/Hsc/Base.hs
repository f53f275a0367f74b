{-# LANGUAGE NoImplicitPrelude #-}

-- | Functions, the everyday data types, and what string literals, list fusion and failed matches are made of.
module Hsc.Base where

import Hsc.Classes
import Hsc.Num
import Hsc.Prim

infixr 9 .
infixr 5 ++, :|
infixr 0 $, $!

type String = [Char]

data Maybe a = Nothing | Just a deriving (Eq, Ord)
data Either a b = Left a | Right b deriving (Eq, Ord)
data NonEmpty a = a :| [a] deriving (Eq, Ord)
data Solo a = MkSolo a deriving (Eq, Ord)

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g = \x -> f (g x)
{-# INLINE (.) #-}

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($), ($!) :: (a -> b) -> a -> b
f $ x = f x
f $! x = x `seq` f x

asTypeOf :: a -> a -> a
asTypeOf x _ = x

until :: (a -> Bool) -> (a -> a) -> a -> a
until done next = go
  where
    go x = if done x then x else go (next x)

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent _ Nothing = absent
maybe _ present (Just x) = present x

fromMaybe :: a -> Maybe a -> a
fromMaybe absent = maybe absent id

either :: (a -> c) -> (b -> c) -> Either a b -> c
either f _ (Left x) = f x
either _ g (Right y) = g y

-- | The optimiser rewrites @foldrList c n (build g)@ to @g c n@.
build :: (forall b. (a -> b -> b) -> b -> b) -> [a]
build g = g (:) []

foldrList :: (a -> b -> b) -> b -> [a] -> b
foldrList c n list = go list
  where
    go [] = n
    go (x : xs) = c x (go xs)

-- | What an unfused @foldrList (:) ys xs@ becomes.
append :: [a] -> [a] -> [a]
append [] ys = ys
append (x : xs) ys = x : append xs ys

(++) :: [a] -> [a] -> [a]
xs ++ ys = foldrList (:) ys xs
{-# INLINE (++) #-}

map :: (a -> b) -> [a] -> [b]
map f xs = build (\c n -> foldrList (\x rest -> c (f x) rest) n xs)
{-# INLINE map #-}

concatMapList :: (a -> [b]) -> [a] -> [b]
concatMapList f xs = build (\c n -> foldrList (\x rest -> foldrList c rest (f x)) n xs)
{-# INLINE concatMapList #-}

-- | What a string pattern calls. A match may have hundreds, so it must not become a loop at each.
eqString :: String -> String -> Bool
eqString [] ys = case ys of
  [] -> True
  _ -> False
eqString _ [] = False
eqString (x : xs) (y : ys) = x == y && eqString xs ys
{-# NOINLINE eqString #-}

-- | Decodes the literal at an address: UTF-8 up to a zero byte, with NUL itself in two bytes.
unpackAppend :: Int -> [Char] -> [Char]
unpackAppend address rest
  | lead == 0 = rest
  | lead < 0x80 = unpackAhead address (address + 32) rest
  | otherwise = continue (address + 1) (address + width) (intAnd lead (intShr 0x7F width))
  where
    !lead = textIndex address
    width = intLeadingZeros (intXor lead 0xFF) - 56
    continue :: Int -> Int -> Int -> [Char]
    continue at end !code
      | at == end = let !c = unsafeChr code in c : unpackAppend end rest
      | otherwise = continue (at + 1) end (code * 64 + textIndex at - 0x80)
{-# NOINLINE unpackAppend #-}

-- | Decodes the ASCII character at an address, and any more before a limit. That costs less than a thunk for each.
unpackAhead :: Int -> Int -> [Char] -> [Char]
unpackAhead address !limit rest
  | next == 0 = c : rest
  | next < 0x80 && address < limit = let !later = unpackAhead (address + 1) limit rest in c : later
  | otherwise = c : unpackAppend (address + 1) rest
  where
    !c = unsafeChr (textIndex address)
    !next = textIndex (address + 1)

foreign import prim "link Hsc.Exception.throwPatternMatchFail" patError :: String -> a
foreign import prim "link Hsc.Exception.throwRecSelError" recSelError :: String -> a
foreign import prim "link Hsc.Exception.throwRecConError" recConError :: String -> a
foreign import prim "link Hsc.Exception.throwNoMethodError" noMethodError :: String -> a
