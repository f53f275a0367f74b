{-# LANGUAGE NoImplicitPrelude #-}

-- | Enumerations and bounds. Ranges fuse with their consumers.
module Hsc.Enum where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim
import Hsc.Show

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen :: a -> a -> [a]
  enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x z = map toEnum (enumFromTo (fromEnum x) (fromEnum z))
  enumFromThenTo x y z = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))
  {-# MINIMAL toEnum, fromEnum #-}

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = enumFromTo x maxBound

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = enumFromThenTo x y (if fromEnum y >= fromEnum x then maxBound else minBound)

-- | Never steps past the end, which may be the greatest number of its type.
countFromTo :: (Ord a, Num a) => a -> a -> [a]
countFromTo from to = build (\c n ->
  let go !x = c x (if x == to then n else go (x + 1))
   in if from > to then n else go from)
{-# INLINE countFromTo #-}

-- | Counts down the distance that is left, as a word, so that the loop has one test whichever way it goes. The step
-- may wrap around, as for @[minBound, maxBound ..]@: the sums that are used come out right.
countFromThenTo :: (Ord a, Num a) => (a -> Word) -> a -> a -> a -> [a]
countFromThenTo toWord from next to = build (\c n ->
  let !rising = next >= from
      distanceTo end = toWord (if rising then end - from else from - end)
      !stride = next - from
      !step = distanceTo next
      go !x !left = c x (if step <= left then go (x + stride) (left - step) else n)
   in if (if rising then from <= to else to <= from) then go from (distanceTo to) else n)
{-# INLINE countFromThenTo #-}

countFromThenToBound :: (Ord a, Num a, Bounded a) => (a -> Word) -> a -> a -> [a]
countFromThenToBound toWord from next = countFromThenTo toWord from next (if next >= from then maxBound else minBound)
{-# INLINE countFromThenToBound #-}

integersFromThenTo :: Integer -> Integer -> Integer -> [Integer]
integersFromThenTo from next to = build (\c n ->
  let !stride = next - from
      go !x = if (if stride >= 0 then x <= to else to <= x) then c x (go (x + stride)) else n
   in go from)
{-# INLINE integersFromThenTo #-}

countForever :: Num a => a -> a -> [a]
countForever from stride = build (\c _ -> let go !x = c x (go (x + stride)) in go from)
{-# INLINE countForever #-}

badEnumArgument :: String -> a
badEnumArgument function = errorWithoutStackTrace ("Prelude.Enum." ++ function ++ ": bad argument")
{-# NOINLINE badEnumArgument #-}

succError, predError :: String -> a
succError name = errorWithoutStackTrace ("Enum.succ{" ++ name ++ "}: tried to take `succ' of maxBound")
predError name = errorWithoutStackTrace ("Enum.pred{" ++ name ++ "}: tried to take `pred' of minBound")
{-# NOINLINE succError #-}
{-# NOINLINE predError #-}

toEnumError :: Show a => String -> Int -> (a, a) -> b
toEnumError name n bounds =
  errorWithoutStackTrace ("Enum.toEnum{" ++ name ++ "}: tag (" ++ shows n (") is outside of bounds " ++ show bounds))
{-# NOINLINE toEnumError #-}

fromEnumError :: Show a => String -> a -> b
fromEnumError name x = errorWithoutStackTrace
  ("Enum.fromEnum{" ++ name ++ "}: value (" ++ shows x (") is outside of Int's bounds " ++ show bounds))
  where
    bounds = (minBound, maxBound) :: (Int, Int)
{-# NOINLINE fromEnumError #-}

instance Bounded Int where
  minBound = intShl 1 63
  maxBound = 0x7FFFFFFFFFFFFFFF

instance Enum Int where
  succ n
    | n == maxBound = errorWithoutStackTrace "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = n + 1
  pred n
    | n == minBound = errorWithoutStackTrace "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = n - 1
  toEnum n = n
  fromEnum n = n
  enumFrom from = countFromTo from maxBound
  enumFromThen = countFromThenToBound intToWord
  enumFromTo = countFromTo
  enumFromThenTo = countFromThenTo intToWord

instance Bounded Word where
  minBound = 0
  maxBound = intToWord (negate 1)

instance Enum Word where
  succ n = if n == maxBound then succError "Word" else n + 1
  pred n = if n == minBound then predError "Word" else n - 1
  toEnum n = if n < 0 then toEnumError "Word" n (minBound :: Word, maxBound) else intToWord n
  fromEnum n = if wordToInt n < 0 then fromEnumError "Word" n else wordToInt n
  enumFrom from = countFromTo from maxBound
  enumFromThen = countFromThenToBound id
  enumFromTo = countFromTo
  enumFromThenTo = countFromThenTo id

instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum = intToInteger
  fromEnum = integerToInt
  enumFrom from = countForever from 1
  enumFromThen from next = countForever from (next - from)
  enumFromTo = countFromTo
  enumFromThenTo = integersFromThenTo

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

chr :: Int -> Char
chr code = if intToWord code <= 0x10FFFF then unsafeChr code else badCode code

badCode :: Int -> a
badCode code = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showsPrec 9 code [])
{-# NOINLINE badCode #-}

instance Enum Char where
  succ c = if c == maxBound then badEnumArgument "Char.succ" else unsafeChr (ord c + 1)
  pred c = if c == minBound then badEnumArgument "Char.pred" else unsafeChr (ord c - 1)
  toEnum = chr
  fromEnum = ord
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen
  enumFromTo from to = map unsafeChr (countFromTo (ord from) (ord to))
  enumFromThenTo from next to = map unsafeChr (countFromThenTo intToWord (ord from) (ord next) (ord to))

-- | The constructor of an enumeration at an index. The first argument names the caller, for the error.
checkedEnumAt :: forall a. Bounded a => String -> Int -> a
checkedEnumAt function n = if n >= 0 && n <= enumIndex (maxBound :: a) then enumAt n else badEnumArgument function

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  succ _ = badEnumArgument "().succ"
  pred _ = badEnumArgument "().pred"
  toEnum = checkedEnumAt "().toEnum"
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  succ x = checkedEnumAt "Bool.succ" (enumIndex x + 1)
  pred x = checkedEnumAt "Bool.pred" (enumIndex x - 1)
  toEnum = checkedEnumAt "Bool.toEnum"
  fromEnum = enumIndex
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  succ x = checkedEnumAt "Ordering.succ" (enumIndex x + 1)
  pred x = checkedEnumAt "Ordering.pred" (enumIndex x - 1)
  toEnum = checkedEnumAt "Ordering.toEnum"
  fromEnum = enumIndex
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f) => Bounded (a, b, c, d, e, f)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g)
  => Bounded (a, b, c, d, e, f, g)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h)
  => Bounded (a, b, c, d, e, f, g, h)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i)
  => Bounded (a, b, c, d, e, f, g, h, i)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j)
  => Bounded (a, b, c, d, e, f, g, h, i, j)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j, Bounded k)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j, Bounded k, Bounded l)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j, Bounded k, Bounded l, Bounded m)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h,
  Bounded i, Bounded j, Bounded k, Bounded l, Bounded m, Bounded n, Bounded o)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

-- The methods of derived instances, given the type's name and the index of its last constructor.

derivedToEnum :: String -> Int -> Int -> a
derivedToEnum name final n = if n >= 0 && n <= final then enumAt n else outsideEnumeration name final n

derivedSucc :: String -> Int -> a -> a
derivedSucc name final x = if enumIndex x == final then pastTheEnd "succ" "last" name else enumAt (enumIndex x + 1)

derivedPred :: String -> a -> a
derivedPred name x = if enumIndex x == 0 then pastTheEnd "pred" "first" name else enumAt (enumIndex x - 1)

derivedEnumFrom :: Int -> a -> [a]
derivedEnumFrom final x = derivedEnumFromTo x (enumAt final)

derivedEnumFromTo :: a -> a -> [a]
derivedEnumFromTo x z = map enumAt (enumFromTo (enumIndex x) (enumIndex z))
{-# INLINE derivedEnumFromTo #-}

derivedEnumFromThen :: Int -> a -> a -> [a]
derivedEnumFromThen final x y =
  map enumAt (enumFromThenTo (enumIndex x) (enumIndex y) (if enumIndex y >= enumIndex x then final else 0))

outsideEnumeration :: String -> Int -> Int -> a
outsideEnumeration name final n = errorWithoutStackTrace
  ("toEnum{" ++ name ++ "}: tag (" ++ shows n (") is outside of enumeration's range (0," ++ shows final ")"))
{-# NOINLINE outsideEnumeration #-}

pastTheEnd :: String -> String -> String -> a
pastTheEnd method end name = errorWithoutStackTrace
  (method ++ "{" ++ name ++ "}: tried to take `" ++ method ++ "' of " ++ end ++ " tag in enumeration")
{-# NOINLINE pastTheEnd #-}
