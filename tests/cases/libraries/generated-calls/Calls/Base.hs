{-# LANGUAGE FlexibleInstances #-}
-- | Arguments and descriptions for the types of base, array and random.
module Calls.Base (module Calls.Core, Logged) where

import Calls.Core
import Data.Array
import Data.Char (GeneralCategory)
import Data.Complex
import Data.Fixed
import Data.Functor.Identity
import Data.Int
import Data.List.NonEmpty (NonEmpty (..))
import Data.Ratio
import Data.Word
import Numeric.Natural

-- | A monad that shows in which order its actions ran.
type Logged = (,) [Word8]

small, wide :: Num a => Gen a
small = fromIntegral . subtract 2 <$> below 14
wide = oneOf [small, fromIntegral <$> anyInt, (+) . (2 ^) <$> among [7, 15, 31, 63 :: Int] <*> small]
  where anyInt = Gen (fromIntegral . entropy) :: Gen Int

real :: Fractional a => Gen a
real = oneOf [small, (/ 8) <$> small, (/) <$> wide <*> among [7, 1e12, 1e25], among [0 / 0, 1 / 0, -1 / 0, -0.0]]

instance Arbitrary () where arbitrary = pure ()
instance Arbitrary Bool where arbitrary = among [False, True]
instance Arbitrary Ordering where arbitrary = among [LT, EQ, GT]
instance Arbitrary GeneralCategory where arbitrary = among [minBound ..]
instance Arbitrary Char where
  arbitrary = oneOf [among "aab", among "ab1 ", among "/.\n-0e9xZ", among "\t\r\0\"\\:\SO\160\223\233\955\8364\119070"]
instance Arbitrary Int where arbitrary = small
instance Arbitrary Integer where arbitrary = small
instance Arbitrary Natural where arbitrary = fromIntegral <$> below 12
instance Arbitrary Int8 where arbitrary = wide
instance Arbitrary Int16 where arbitrary = wide
instance Arbitrary Int32 where arbitrary = wide
instance Arbitrary Int64 where arbitrary = small
instance Arbitrary Word where arbitrary = wide
instance Arbitrary Word8 where arbitrary = oneOf [among [10, 32, 97, 98], wide]
instance Arbitrary Word16 where arbitrary = wide
instance Arbitrary Word32 where arbitrary = wide
instance Arbitrary Word64 where arbitrary = wide
instance Arbitrary Double where arbitrary = real
instance Arbitrary Float where arbitrary = real
instance Arbitrary Rational where arbitrary = (%) <$> small <*> among [1, 2, 3, 10]
instance Arbitrary (Complex Double) where arbitrary = (:+) <$> small <*> small

instance Viewed () where view _ = atom
instance Viewed Bool where view _ = atom
instance Viewed Ordering where view _ = atom
instance Viewed GeneralCategory where view _ = atom
instance Viewed Char where view _ = atom
instance Viewed Int where view _ = atom
instance Viewed Integer where view _ = atom
instance Viewed Natural where view _ = atom
instance Viewed Int8 where view _ = atom
instance Viewed Int16 where view _ = atom
instance Viewed Int32 where view _ = atom
instance Viewed Int64 where view _ = atom
instance Viewed Word where view _ = atom
instance Viewed Word8 where view _ = atom
instance Viewed Word16 where view _ = atom
instance Viewed Word32 where view _ = atom
instance Viewed Word64 where view _ = atom
instance Viewed Double where view _ = atom
instance Viewed Float where view _ = atom
instance Viewed Rational where view _ = atom
instance Viewed (Complex Double) where view _ = atom

instance HasResolution a => Arbitrary (Fixed a) where arbitrary = (/ 7) . abs <$> small
instance HasResolution a => Viewed (Fixed a) where view _ = atom

-- | Only lists of plain values may have an undefined tail.
instance Arbitrary [Value] where
  arbitrary = (++) <$> several arbitrary <*> seldomUndefined 3 (pure [])
instance {-# OVERLAPPABLE #-} Arbitrary a => Arbitrary [a] where arbitrary = several arbitrary
instance Viewed a => Viewed [a] where
  view _ [] = View "[]" []
  view seed (x : rest) = View ":" [view seed x, view seed rest]

instance Arbitrary a => Arbitrary (NonEmpty a) where arbitrary = (:|) <$> arbitrary <*> several arbitrary
instance Viewed a => Viewed (NonEmpty a) where view seed ~(x :| rest) = view seed (x : rest)
instance Arbitrary a => Arbitrary (Identity a) where arbitrary = Identity <$> arbitrary
instance Viewed a => Viewed (Identity a) where view seed = view seed . runIdentity
instance Arbitrary a => Arbitrary (Maybe a) where
  arbitrary = oneOf [pure Nothing, Just <$> arbitrary, Just <$> arbitrary]
instance Viewed a => Viewed (Maybe a) where view seed = maybe (View "Nothing" []) (\x -> View "Just" [view seed x])
instance (Arbitrary a, Arbitrary b) => Arbitrary (Either a b) where
  arbitrary = oneOf [Left <$> arbitrary, Right <$> arbitrary]
instance (Viewed a, Viewed b) => Viewed (Either a b) where
  view seed = either (\x -> View "Left" [view seed x]) (\y -> View "Right" [view seed y])

-- A tuple's own definedness is not described, only that of its parts.
instance (Arbitrary a, Arbitrary b) => Arbitrary (a, b) where arbitrary = (,) <$> arbitrary <*> arbitrary
instance (Viewed a, Viewed b) => Viewed (a, b) where view seed ~(a, b) = View "," [view seed a, view seed b]
instance (Arbitrary a, Arbitrary b, Arbitrary c) => Arbitrary (a, b, c) where
  arbitrary = (,,) <$> arbitrary <*> arbitrary <*> arbitrary
instance (Viewed a, Viewed b, Viewed c) => Viewed (a, b, c) where view seed ~(a, b, c) = view seed (a, (b, c))
instance (Arbitrary a, Arbitrary b, Arbitrary c, Arbitrary d) => Arbitrary (a, b, c, d) where
  arbitrary = (,,,) <$> arbitrary <*> arbitrary <*> arbitrary <*> arbitrary
instance (Viewed a, Viewed b, Viewed c, Viewed d) => Viewed (a, b, c, d) where
  view seed ~(a, b, c, d) = view seed (a, (b, c, d))

instance Arbitrary a => Arbitrary (Array Int a) where
  arbitrary = (\xs -> listArray (0, length xs - 1) xs) <$> several arbitrary
instance Viewed a => Viewed (Array Int a) where view seed a = a `seq` view seed (bounds a, elems a)
