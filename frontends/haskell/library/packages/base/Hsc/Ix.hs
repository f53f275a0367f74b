{-# LANGUAGE NoImplicitPrelude #-}

-- | Types whose ranges map onto consecutive integers.
module Hsc.Ix where

import Hsc.Base
import Hsc.Classes
import Hsc.Enum
import Hsc.Error
import Hsc.Num
import Hsc.Prim
import Hsc.Show

class Ord a => Ix a where
  range :: (a, a) -> [a]
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize, unsafeRangeSize :: (a, a) -> Int
  index bounds i = if inRange bounds i then unsafeIndex bounds i else hopelessIndexError
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, high) = if inRange bounds high then unsafeIndex bounds high + 1 else 0
  unsafeRangeSize bounds@(_, high) = unsafeIndex bounds high + 1

  -- | As 'index', given the size of an array with these bounds. An unlawful instance cannot reach outside the array.
  arrayOffset :: (a, a) -> Int -> a -> Int
  arrayOffset bounds size i =
    let offset = index bounds i in if offset `isBelow` size then offset else badOffset offset size
  {-# INLINE arrayOffset #-}
  {-# MINIMAL range, (index | unsafeIndex), inRange #-}

isBelow :: Int -> Int -> Bool
isBelow offset size = wordLt (intToWord offset) (intToWord size)

badOffset :: Int -> Int -> a
badOffset !offset !size =
  errorWithoutStackTrace ("Error in array index; " ++ shows offset (" not in range [0.." ++ shows size ")"))
{-# NOINLINE badOffset #-}

-- | Takes what the failed test had at hand, so that a loop keeps nothing else alive for it.
intIndexError :: Int -> Int -> Int -> a
intIndexError !low !size !offset = indexError (low, low + size - 1) (low + offset) "Int"
{-# NOINLINE intIndexError #-}

hopelessIndexError :: a
hopelessIndexError = errorWithoutStackTrace "Error in array index"
{-# NOINLINE hopelessIndexError #-}

indexError :: Show a => (a, a) -> a -> String -> b
indexError bounds i name = errorWithoutStackTrace
  ("Ix{" ++ name ++ "}.index: Index (" ++ shows i (") out of range (" ++ shows bounds ")"))
{-# NOINLINE indexError #-}

-- | An 'index' whose error names the type.
describedIndex :: (Ix a, Show a) => String -> (a, a) -> a -> Int
describedIndex name (low, high) i
  | inRange (low, high) i = unsafeIndex (low, high) i
  | otherwise = indexError (low, high) i name
{-# INLINE describedIndex #-}

enumeratedRange :: Enum a => (a, a) -> [a]
enumeratedRange (low, high) = enumFromTo low high
{-# INLINE enumeratedRange #-}

enumeratedOffset :: Enum a => (a, a) -> a -> Int
enumeratedOffset (low, _) i = fromEnum i - fromEnum low

liesBetween :: Ord a => (a, a) -> a -> Bool
liesBetween (low, high) i = low <= i && i <= high

instance Ix Int where
  range = enumeratedRange
  index = describedIndex "Int"
  arrayOffset (low, _) size i = if (i - low) `isBelow` size then i - low else intIndexError low size (i - low)
  {-# INLINE arrayOffset #-}
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

instance Ix Char where
  range = enumeratedRange
  index = describedIndex "Char"
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

instance Ix Integer where
  range = enumeratedRange
  index = describedIndex "Integer"
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

instance Ix Bool where
  range = enumeratedRange
  index = describedIndex "Bool"
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

instance Ix Ordering where
  range = enumeratedRange
  index = describedIndex "Ordering"
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

instance Ix Word where
  range = enumeratedRange
  unsafeIndex (low, _) i = wordToInt (i - low)
  inRange = liesBetween

instance Ix () where
  range = enumeratedRange
  unsafeIndex = enumeratedOffset
  inRange = liesBetween

deriving instance (Ix a, Ix b) => Ix (a, b)
deriving instance (Ix a, Ix b, Ix c) => Ix (a, b, c)
deriving instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f) => Ix (a, b, c, d, e, f)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g) => Ix (a, b, c, d, e, f, g)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h) => Ix (a, b, c, d, e, f, g, h)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i) => Ix (a, b, c, d, e, f, g, h, i)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j) => Ix (a, b, c, d, e, f, g, h, i, j)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k)
  => Ix (a, b, c, d, e, f, g, h, i, j, k)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m, Ix n)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance (Ix a, Ix b, Ix c, Ix d, Ix e, Ix f, Ix g, Ix h, Ix i, Ix j, Ix k, Ix l, Ix m, Ix n, Ix o)
  => Ix (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)

-- The methods of instances derived for enumerations.

derivedRange :: (a, a) -> [a]
derivedRange (low, high) = derivedEnumFromTo low high
{-# INLINE derivedRange #-}

derivedUnsafeIndex :: (a, a) -> a -> Int
derivedUnsafeIndex (low, _) i = enumIndex i - enumIndex low

derivedInRange :: (a, a) -> a -> Bool
derivedInRange (low, high) i = liesBetween (enumIndex low, enumIndex high) (enumIndex i)
