{-# LANGUAGE MagicHash, PatternSynonyms, TypeFamilies #-}

-- | GHC's extensions to base.
module GHC.Exts
  ( module GHC.Prim, Int (I#), Word (W#), Char (C#), Double (D#), Float (F#), isTrue#
  , iShiftL#, iShiftRA#, iShiftRL#, shiftL#, shiftRL#
  , Ptr (..), FunPtr (..), RuntimeRep (..), Levity (..), LiftedRep, UnliftedRep, UnliftedType, ZeroBitRep, ZeroBitType
  , IsString (..), IsList (..), Down (..), Constraint, Coercible, Any, SPEC (..), maxTupleSize
  , build, augment, inline, lazy, noinline, oneShot, considerAccessible, groupWith, sortWith, the
  ) where

import Data.Coerce
import Data.Function (on)
import Data.List (groupBy, sortBy)
import Data.Ord
import GHC.Prim
import Hsc.Base (build)
import Hsc.IsList
import Hsc.Memory (FunPtr (..), Ptr (..))
import Hsc.Overloading
import Hsc.Prim (Constraint)
import Hsc.Unboxed.Kinds

-- A number is its own unboxed form, so these only evaluate.

pattern I# :: Int# -> Int
pattern I# x = !x

pattern W# :: Word# -> Word
pattern W# x = !x

pattern C# :: Char# -> Char
pattern C# x = !x

pattern D# :: Double# -> Double
pattern D# x = !x

pattern F# :: Float# -> Float
pattern F# x = !x

{-# COMPLETE I# #-}
{-# COMPLETE W# #-}
{-# COMPLETE C# #-}
{-# COMPLETE D# #-}
{-# COMPLETE F# #-}

isTrue# :: Int# -> Bool
isTrue# x = x /= 0

iShiftL#, iShiftRA#, iShiftRL# :: Int# -> Int# -> Int#
iShiftL# x n = if n >= 64 then 0 else uncheckedIShiftL# x n
iShiftRA# x n = uncheckedIShiftRA# x (min 63 n)
iShiftRL# x n = if n >= 64 then 0 else uncheckedIShiftRL# x n

shiftL#, shiftRL# :: Word# -> Int# -> Word#
shiftL# x n = int2Word# (iShiftL# (word2Int# x) n)
shiftRL# x n = int2Word# (iShiftRL# (word2Int# x) n)

-- | A type that equals no other, to cast through.
type family Any :: k where {}

data SPEC = SPEC | SPEC2

maxTupleSize :: Int
maxTupleSize = 62

augment :: (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
augment g = g (:)

-- | These steer GHC's optimiser, and mean nothing.
inline, lazy, noinline :: a -> a
inline x = x
lazy x = x
noinline x = x
{-# NOINLINE noinline #-}

oneShot :: (a -> b) -> a -> b
oneShot f = f

considerAccessible :: Bool
considerAccessible = True

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith = sortBy . comparing

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs) = if all (== x) xs then x else errorWithoutStackTrace "GHC.Exts.the: non-identical list"
