{-# LANGUAGE NoImplicitPrelude #-}

-- | The class of numbers. Modules from here on may use integer literals.
module Hsc.Num where

import Hsc.Classes
import Hsc.Prim

infixl 7 *
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = 0 - x
  {-# MINIMAL (+), (*), abs, signum, fromInteger, (negate | (-)) #-}

subtract :: Num a => a -> a -> a
subtract x y = y - x

-- | Leaves zeros of either sign, and NaN, as they are.
signumByOrder :: (Ord a, Num a) => a -> a
signumByOrder x = if x > 0 then 1 else if x < 0 then negate 1 else x

instance Num Int where
  (+) = intAdd
  (-) = intSub
  (*) = intMul
  abs x = if x < 0 then negate x else x
  signum = signumByOrder
  fromInteger = integerToInt

instance Num Word where
  x + y = intToWord (wordToInt x + wordToInt y)
  x - y = intToWord (wordToInt x - wordToInt y)
  x * y = intToWord (wordToInt x * wordToInt y)
  abs x = x
  signum x = if x == 0 then 0 else 1
  fromInteger n = intToWord (integerToInt n)

instance Num Integer where
  (+) = integerAdd
  (-) = integerSub
  (*) = integerMul
  abs x = if x < 0 then negate x else x
  signum = signumByOrder
  fromInteger n = n

instance Num Double where
  (+) = doubleAdd
  (-) = doubleSub
  (*) = doubleMul
  negate = doubleNeg
  abs = doubleAbs
  signum = signumByOrder
  fromInteger = integerToDouble

instance Num Float where
  (+) = floatAdd
  (-) = floatSub
  (*) = floatMul
  negate = floatNeg
  abs = floatAbs
  signum = signumByOrder
  fromInteger n = doubleToFloat (integerToDouble n)
