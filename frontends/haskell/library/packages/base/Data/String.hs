-- | Strings, and the class of their literals.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import Hsc.Overloading
