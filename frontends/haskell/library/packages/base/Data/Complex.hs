-- | Complex numbers.
module Data.Complex (Complex (..), realPart, imagPart, mkPolar, cis, polar, magnitude, phase, conjugate) where

import Control.Monad (ap)
import Hsc.Fix

infix 6 :+

data Complex a = !a :+ !a deriving (Eq, Show, Read, Functor, Foldable, Traversable)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

mkPolar :: Floating a => a -> a -> Complex a
mkPolar radius angle = radius * cos angle :+ radius * sin angle

cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

magnitude, phase :: RealFloat a => Complex a -> a
magnitude z = let (power, x :+ y) = normalised z in scaleFloat power (sqrt (x * x + y * y))
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

-- | Takes out a power of two, so that squaring the parts cannot overflow.
normalised :: RealFloat a => Complex a -> (Int, Complex a)
normalised z@(x :+ y) = let !power = max (exponent x) (exponent y) in (power, fmap (scaleFloat (negate power)) z)

instance RealFloat a => Num (Complex a) where
  (x :+ y) + (u :+ v) = (x + u) :+ (y + v)
  (x :+ y) - (u :+ v) = (x - u) :+ (y - v)
  (x :+ y) * (u :+ v) = (x * u - y * v) :+ (x * v + y * u)
  negate = fmap negate
  abs z = magnitude z :+ 0
  signum z = if z == 0 then 0 else fmap (/ magnitude z) z
  fromInteger n = fromInteger n :+ 0

instance RealFloat a => Fractional (Complex a) where
  (x :+ y) / divisor@(u :+ v) = (x * u' + y * v') / norm :+ (y * u' - x * v') / norm
    where
      u' :+ v' = snd (normalised divisor)
      norm = u * u' + v * v'
  fromRational ratio = fromRational ratio :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  base ** power
    | power == 0 = 1
    | base == 0 = limit (realPart power)
    | any isInfinite base = limit (negate (realPart power))
    | otherwise = exp (log base * power)
    where
      limit x = case compare x 0 of
        GT -> 0
        LT -> (1 / 0) :+ 0
        EQ -> (0 / 0) :+ (0 / 0)
  sqrt z@(x :+ y)
    | z == 0 = 0
    | x < 0 = smaller :+ withSign larger
    | otherwise = larger :+ withSign smaller
    where
      larger = sqrt ((magnitude z + abs x) / 2)
      smaller = abs y / (larger * 2)
      withSign part = if y < 0 then negate part else part
  sin (x :+ y) = sin x * cosh y :+ cos x * sinh y
  cos (x :+ y) = cos x * cosh y :+ negate (sin x * sinh y)
  sinh (x :+ y) = cos y * sinh x :+ sin y * cosh x
  cosh (x :+ y) = cos y * cosh x :+ sin y * sinh x
  asin z@(x :+ y) = conjugateSwap (log ((negate y :+ x) + sqrt (1 - z * z)))
  acos z = case sqrt (1 - z * z) of x :+ y -> conjugateSwap (log (z + (negate y :+ x)))
  atan z@(x :+ y) = conjugateSwap (log (((1 - y) :+ x) / sqrt (1 + z * z)))
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = 0.5 * log ((1 + z) / (1 - z))

-- | Divides by the imaginary unit.
conjugateSwap :: Num a => Complex a -> Complex a
conjugateSwap (x :+ y) = y :+ negate x

instance Applicative Complex where
  pure x = x :+ x
  (<*>) = ap

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)

instance MonadFix Complex where
  mfix f = fix (realPart . f) :+ fix (imagPart . f)
