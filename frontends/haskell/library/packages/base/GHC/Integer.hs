-- | The operations on 'Integer' by name.
module GHC.Integer
  ( Integer, plusInteger, minusInteger, timesInteger, negateInteger, absInteger, signumInteger
  , divModInteger, divInteger, modInteger, quotRemInteger, quotInteger, remInteger
  ) where

plusInteger, minusInteger, timesInteger, divInteger, modInteger, quotInteger, remInteger
  :: Integer -> Integer -> Integer
plusInteger = (+)
minusInteger = (-)
timesInteger = (*)
divInteger = div
modInteger = mod
quotInteger = quot
remInteger = rem

negateInteger, absInteger, signumInteger :: Integer -> Integer
negateInteger = negate
absInteger = abs
signumInteger = signum

divModInteger, quotRemInteger :: Integer -> Integer -> (Integer, Integer)
divModInteger = divMod
quotRemInteger = quotRem
