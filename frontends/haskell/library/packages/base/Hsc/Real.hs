{-# LANGUAGE NoImplicitPrelude #-}

-- | Whole numbers, fractions and ratios.
--
-- Note [Hidden methods]
-- Some classes have methods that no public module exports. Their defaults follow the Report, and the machine's
-- number types replace them with a primitive, so that 'gcd' and 'realToFrac' are fast without rewrite rules.
module Hsc.Real where

import Hsc.Base
import Hsc.Classes
import Hsc.Enum
import Hsc.Error
import Hsc.List
import Hsc.Num
import Hsc.Prim
import Hsc.Show

infixr 8 ^, ^^
infixl 7 /, `quot`, `rem`, `div`, `mod`, %, :%

-- | In lowest terms, with a positive denominator.
data Ratio a = !a :% !a deriving (Eq)

type Rational = Ratio Integer

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

  -- | The nearest 'Double', if that takes no arithmetic on ratios. See Note [Hidden methods].
  cheapDouble :: a -> Maybe Double
  cheapDouble _ = Nothing
  {-# MINIMAL toRational #-}

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  quot n d = fst (quotRem n d)
  rem n d = snd (quotRem n d)
  div n d = fst (divMod n d)
  mod n d = snd (divMod n d)
  divMod n d = case quotRem n d of
    (q, r) -> if signum r == negate (signum d) then (q - 1, r + d) else (q, r)

  -- | See Note [Hidden methods].
  greatestDivisor :: a -> a -> a
  greatestDivisor x y = euclid (abs x) (abs y)
    where
      euclid a b = if b == 0 then a else euclid b (a `rem` b)
  {-# MINIMAL quotRem, toInteger #-}

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  x / y = x * recip y
  recip x = 1 / x

  -- | Converts whichever of two views of a number is cheaper. See Note [Hidden methods].
  fromDoubleOrRational :: Double -> Rational -> a
  fromDoubleOrRational _ exact = fromRational exact
  {-# MINIMAL fromRational, (recip | (/)) #-}

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  round x = case properFraction x of
    (whole, part) ->
      let away = if part < 0 then whole - 1 else whole + 1
       in case compare (abs part) 0.5 of
            LT -> whole
            EQ -> if even whole then whole else away
            GT -> away
  ceiling x = case properFraction x of (whole, part) -> if part > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, part) -> if part < 0 then whole - 1 else whole
  {-# MINIMAL properFraction #-}

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = fromInteger (toInteger n)

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = case cheapDouble x of
  Just near -> fromDoubleOrRational near (toRational x)
  Nothing -> fromRational (toRational x)

even, odd :: Integral a => a -> Bool
even n = n `rem` 2 == 0
odd n = not (even n)

gcd, lcm :: Integral a => a -> a -> a
gcd = greatestDivisor
lcm x y = if y == 0 || x == 0 then 0 else abs ((x `quot` gcd x y) * y)

-- | A literal square or cube becomes multiplications.
(^) :: (Num a, Integral b) => a -> b -> a
x ^ n
  | n == 2 = x * x
  | n == 3 = x * x * x
  | otherwise = naturalPower x n
{-# INLINE (^) #-}

-- Optimised GHC multiplies these out from the left, which rounds differently from squaring.
{-# RULES
"^4/Int" forall x. x ^ (4 :: Int) = fourthPower x
"^4/Integer" forall x. x ^ (4 :: Integer) = fourthPower x
"^5/Int" forall x. x ^ (5 :: Int) = fifthPower x
"^5/Integer" forall x. x ^ (5 :: Integer) = fifthPower x
  #-}

fourthPower, fifthPower :: Num a => a -> a
fourthPower x = x * x * x * x
fifthPower x = fourthPower x * x

naturalPower :: (Num a, Integral b) => a -> b -> a
naturalPower x n
  | n > 0 = repeatedSquaring (*) x n
  | n == 0 = 1
  | otherwise = errorWithoutStackTrace "Negative exponent"

-- | Combines a positive number of copies in logarithmically many steps.
repeatedSquaring :: Integral b => (a -> a -> a) -> a -> b -> a
repeatedSquaring times = lowZeros
  where
    lowZeros x n
      | even n = lowZeros (times x x) (n `quot` 2)
      | n == 1 = x
      | otherwise = higher (times x x) (n `quot` 2) x
    higher x n done
      | even n = higher (times x x) (n `quot` 2) done
      | n == 1 = times x done
      | otherwise = higher (times x x) (n `quot` 2) (times x done)

(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ n = if n >= 0 then x ^ n else recip (x ^ negate n)

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showPositive precedence x
  | x < 0 = showParen (precedence > 6) (showChar '-' . showPositive (negate x))
  | otherwise = showPositive x

-- | Guards a division primitive.
byNonZero :: (Eq a, Num a) => (a -> a -> b) -> a -> a -> b
byNonZero divide !n d = if d == 0 then raiseDivZero else divide n d
{-# INLINE byNonZero #-}

bothResults :: (a -> a -> a) -> (a -> a -> a) -> a -> a -> (a, a)
bothResults quotient remainder n d = let { !q = quotient n d; !r = remainder n d } in (q, r)
{-# INLINE bothResults #-}

-- | The quotient by -1, which does not exist for the least number of a signed type.
checkedNegate :: (Eq a, Num a, Bounded a) => a -> a
checkedNegate n = if n == minBound then raiseOverflow else negate n

instance Real Int where
  toRational n = intToInteger n :% 1
  cheapDouble n = Just (intToDouble n)

instance Integral Int where
  quot = byNonZero (\n d -> if d == -1 then checkedNegate n else intQuot n d)
  rem = byNonZero (\n d -> if d == -1 then 0 else intRem n d)
  div = byNonZero (\n d -> if d == -1 then checkedNegate n else intDiv n d)
  mod = byNonZero (\n d -> if d == -1 then 0 else intMod n d)
  quotRem = byNonZero (\n d -> if d == -1 then (checkedNegate n, 0) else bothResults intQuot intRem n d)
  divMod = byNonZero (\n d -> if d == -1 then (checkedNegate n, 0) else bothResults intDiv intMod n d)
  toInteger = intToInteger
  greatestDivisor x y = integerToInt (integerGcd (intToInteger x) (intToInteger y))

instance Real Word where
  toRational n = wordToInteger n :% 1

instance Integral Word where
  quot = byNonZero wordQuot
  rem = byNonZero wordRem
  div = quot
  mod = rem
  quotRem = byNonZero (bothResults wordQuot wordRem)
  divMod = quotRem
  toInteger = wordToInteger

instance Real Integer where
  toRational n = n :% 1
  cheapDouble n = Just (integerToDouble n)

instance Integral Integer where
  quot = byNonZero integerQuot
  rem = byNonZero integerRem
  div = byNonZero integerDiv
  mod = byNonZero integerMod
  quotRem = byNonZero (withRemainder integerQuot)
  divMod = byNonZero (withRemainder integerDiv)
  toInteger n = n
  greatestDivisor = integerGcd

-- | Multiplying back is cheaper than dividing again.
withRemainder :: (Integer -> Integer -> Integer) -> Integer -> Integer -> (Integer, Integer)
withRemainder quotient n d = let { !q = quotient n d; !r = n - q * d } in (q, r)
{-# INLINE withRemainder #-}

(%) :: Integral a => a -> a -> Ratio a
n % d = reduce (n * signum d) (abs d)

reduce :: Integral a => a -> a -> Ratio a
reduce n d
  | d == 0 = raiseZeroDenominator
  | otherwise = let common = gcd n d in (n `quot` common) :% (d `quot` common)

numerator, denominator :: Ratio a -> a
numerator (n :% _) = n
denominator (_ :% d) = d

instance Integral a => Ord (Ratio a) where
  compare (n :% d) (n' :% d') = compare (n * d') (n' * d)

instance Integral a => Num (Ratio a) where
  (n :% d) + (n' :% d') = reduce (n * d' + n' * d) (d * d')
  (n :% d) - (n' :% d') = reduce (n * d' - n' * d) (d * d')
  (n :% d) * (n' :% d') = reduce (n * n') (d * d')
  negate (n :% d) = negate n :% d
  abs (n :% d) = abs n :% d
  signum (n :% _) = signum n :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  (n :% d) / (n' :% d') = (n * d') % (d * n')
  recip (n :% d) = case compare n 0 of
    LT -> negate d :% negate n
    EQ -> raiseZeroDenominator
    GT -> d :% n
  fromRational (n :% d) = fromInteger n % fromInteger d

instance Integral a => Real (Ratio a) where
  toRational (n :% d) = toInteger n :% toInteger d

instance Integral a => RealFrac (Ratio a) where
  properFraction (n :% d) = let (q, r) = quotRem n d in (fromIntegral q, r :% d)

instance Show a => Show (Ratio a) where
  showsPrec precedence (n :% d) = showParen (precedence > 7) (showsPrec 8 n . showString " % " . showsPrec 8 d)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromIntegral n :% 1
  fromEnum x = fromInteger (truncate x)
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

-- | Computes each element from its position, so that rounding errors do not add up.
byPosition :: Num a => (a -> a) -> [a]
byPosition element = build (\c _ -> let go !k = let !x = element k in c x (go (k + 1)) in go 0)
{-# INLINE byPosition #-}

numericEnumFrom :: Fractional a => a -> [a]
numericEnumFrom from = byPosition (from +)
{-# INLINE numericEnumFrom #-}

numericEnumFromThen :: Fractional a => a -> a -> [a]
numericEnumFromThen from next = let stride = next - from in byPosition (\k -> from + k * stride)
{-# INLINE numericEnumFromThen #-}

numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
numericEnumFromTo from to = let limit = to + 1 / 2 in takeWhile (<= limit) (numericEnumFrom from)
{-# INLINE numericEnumFromTo #-}

numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
numericEnumFromThenTo from next to = takeWhile within (numericEnumFromThen from next)
  where
    limit = to + (next - from) / 2
    within x = if next >= from then x <= limit else x >= limit
{-# INLINE numericEnumFromThenTo #-}
