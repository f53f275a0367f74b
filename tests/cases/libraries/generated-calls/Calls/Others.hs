-- | Arguments and descriptions for the types of pretty, random, split and time.
module Calls.Others () where

import Calls.Base
import qualified Data.List.Split as Split
import Data.Time
import System.Random (StdGen, mkStdGen)
import Text.PrettyPrint

instance Arbitrary Doc where
  arbitrary = nested (3 :: Int)
    where
      word = oneOf [pure empty, text . (`replicate` 'w') <$> among [0, 1, 5, 30]]
      nested 0 = word
      nested depth = let part = nested (depth - 1) in oneOf
        [ word, nest <$> arbitrary <*> part, among [(Text.PrettyPrint.<>), (<+>), ($$), ($+$)] <*> part <*> part
        , among [sep, cat, fsep, fcat, vcat] <*> sequence [part, part, part] ]
instance Viewed Doc where view _ = atom . render
instance Arbitrary Style where
  arbitrary = Style <$> among [PageMode, ZigZagMode, LeftMode, OneLineMode] <*> among [10, 40] <*> among [1, 1.5]
instance Viewed Style where view _ = atom

instance Arbitrary StdGen where arbitrary = mkStdGen <$> below 1000
instance Viewed StdGen where view _ = atom

instance (Arbitrary a, Eq a) => Arbitrary (Split.Splitter a) where
  arbitrary = among [id, Split.condense, Split.dropInitBlank, Split.dropFinalBlank]
    <*> (among [id, Split.dropDelims, Split.keepDelimsL, Split.keepDelimsR] <*> (Split.oneOf <$> several arbitrary))
instance (Arbitrary a, Viewed a) => Viewed (Split.Splitter a) where
  view seed splitter = view seed (Split.split splitter (drawn (several arbitrary) seed))

instance Arbitrary Day where
  arbitrary = oneOf [toEnum . subtract 700000 <$> below 900000, addDays <$> arbitrary <*> monthEnd]
    where monthEnd = fromGregorian <$> among [1900, 2000, 2023, 2024] <*> among [1, 2, 12] <*> pure 28
instance Arbitrary DayOfWeek where arbitrary = dayOfWeek <$> arbitrary
instance Arbitrary DiffTime where arbitrary = (/ 4) . fromIntegral <$> below 345604
instance Arbitrary NominalDiffTime where arbitrary = (\n -> fromIntegral (n - 400000) / 4) <$> below 1000000
instance Arbitrary UTCTime where arbitrary = UTCTime <$> arbitrary <*> arbitrary
instance Arbitrary UniversalTime where arbitrary = ModJulianDate <$> arbitrary
instance Arbitrary TimeOfDay where arbitrary = timeToTimeOfDay <$> arbitrary
instance Arbitrary LocalTime where arbitrary = LocalTime <$> arbitrary <*> arbitrary
instance Arbitrary TimeZone where arbitrary = oneOf [pure utc, minutesToTimeZone . (* 45) <$> arbitrary]
instance Arbitrary ZonedTime where arbitrary = ZonedTime <$> arbitrary <*> arbitrary
instance Arbitrary CalendarDiffDays where arbitrary = CalendarDiffDays <$> arbitrary <*> arbitrary
instance Arbitrary CalendarDiffTime where arbitrary = CalendarDiffTime <$> arbitrary <*> arbitrary
instance Viewed Day where view _ = atom
instance Viewed DayOfWeek where view _ = atom
instance Viewed DiffTime where view _ = atom
instance Viewed NominalDiffTime where view _ = atom
instance Viewed UTCTime where view _ = atom
instance Viewed UniversalTime where view _ = atom
instance Viewed TimeOfDay where view _ = atom
instance Viewed LocalTime where view _ = atom
instance Viewed TimeZone where view _ = atom
instance Viewed ZonedTime where view _ = atom
instance Viewed CalendarDiffDays where view _ = atom
instance Viewed CalendarDiffTime where view _ = atom
