{-# LANGUAGE DataKinds, UndecidableInstances #-}

-- | Numbers with a fixed resolution, and division with remainder for any real numbers.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Data.List (dropWhileEnd)
import Data.Proxy
import Data.Ratio ((%))
import GHC.TypeLits (KnownNat, natVal)
import Hsc.Read.Number
import Hsc.Read.Scanner

div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = let q = div' n d in (q, n - fromIntegral q * d)

mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

-- | A count of the smallest units.
newtype Fixed a = MkFixed Integer deriving (Eq, Ord, Enum)

class HasResolution a where
  resolution :: p a -> Integer

instance KnownNat n => HasResolution n where
  resolution _ = natVal (Proxy :: Proxy n)

instance HasResolution a => Num (Fixed a) where
  MkFixed x + MkFixed y = MkFixed (x + y)
  MkFixed x - MkFixed y = MkFixed (x - y)
  number@(MkFixed x) * MkFixed y = MkFixed (x * y `div` resolution number)
  negate (MkFixed x) = MkFixed (negate x)
  abs (MkFixed x) = MkFixed (abs x)
  signum (MkFixed x) = fromInteger (signum x)
  fromInteger n = MkFixed (n * resolution (Proxy :: Proxy a))

instance HasResolution a => Real (Fixed a) where
  toRational number@(MkFixed x) = x % resolution number

instance HasResolution a => Fractional (Fixed a) where
  number@(MkFixed x) / MkFixed y = MkFixed (x * resolution number `div` y)
  fromRational ratio = MkFixed (floor (ratio * fromInteger (resolution (Proxy :: Proxy a))))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction number = (truncate (toRational number), number - fromInteger (truncate (toRational number)))

-- | The first argument asks to drop trailing zeros.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed short number@(MkFixed x)
  | x < 0 = '-' : showFixed short (negate number)
  | otherwise = show whole ++ if null decimals then "" else '.' : decimals
  where
    units = resolution number
    (whole, part) = divMod x units
    scale = until (>= units) (* 10) 1
    -- Rounded up, so that reading, which rounds down, gives the same number.
    digits = if scale == 1 then "0" else drop 1 (show (scale + (part * scale + units - 1) `div` units))
    decimals = if short then dropWhileEnd (== '0') digits else digits

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence number = showParen (precedence > 6 && number < 0) (showString (showFixed False number))

instance HasResolution a => Read (Fixed a) where
  readsPrec _ = scannerToReadS (scanSigned (fromRational . numberToRational <$> scanNumber))

data E0
data E1
data E2
data E3
data E6
data E9
data E12

instance HasResolution E0 where resolution _ = 1
instance HasResolution E1 where resolution _ = 10
instance HasResolution E2 where resolution _ = 100
instance HasResolution E3 where resolution _ = 1000
instance HasResolution E6 where resolution _ = 1000000
instance HasResolution E9 where resolution _ = 1000000000
instance HasResolution E12 where resolution _ = 1000000000000

type Uni = Fixed E0
type Deci = Fixed E1
type Centi = Fixed E2
type Milli = Fixed E3
type Micro = Fixed E6
type Nano = Fixed E9
type Pico = Fixed E12
