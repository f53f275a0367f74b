{-# LANGUAGE TypeFamilies #-}

-- | Version numbers.
module Data.Version (Version (..), showVersion, parseVersion, makeVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.List (intercalate, sort)
import Hsc.IsList
import Text.ParserCombinators.ReadP

data Version = Version {versionBranch :: [Int], versionTags :: [String]} deriving (Show, Read)

instance Eq Version where
  Version branch tags == Version branch' tags' = branch == branch' && sort tags == sort tags'

instance Ord Version where
  compare x y = compare (versionBranch x) (versionBranch y)

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "-" (intercalate "." (map show branch) : tags)

parseVersion :: ReadP Version
parseVersion = Version <$> sepBy1 (read <$> munch1 isDigit) (char '.') <*> many (char '-' >> munch1 isAlphaNum)

instance IsList Version where
  type Item Version = Int
  fromList = makeVersion
  toList = versionBranch
