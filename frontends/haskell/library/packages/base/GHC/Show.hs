-- | Conversion to text, with helpers for writing instances.
module GHC.Show
  ( Show (..), ShowS, shows, showChar, showString, showParen, showList__, showCommaSpace, showSpace
  , showLitChar, showLitString, intToDigit, asciiTab, appPrec, appPrec1, protectEsc, showMultiLineString, showSignedInt
  ) where

import Hsc.Show

showList__ :: (a -> ShowS) -> [a] -> ShowS
showList__ = showListWith

showCommaSpace :: ShowS
showCommaSpace = showString ", "

appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11

showSignedInt :: Int -> Int -> ShowS
showSignedInt = showsPrec

-- | Separates an escape from a following character that would continue it.
protectEsc :: (Char -> Bool) -> ShowS -> ShowS
protectEsc continues escape rest = escape (if any continues (take 1 rest) then "\\&" ++ rest else rest)

-- | A string literal that is broken by a gap after each newline but a final one.
showMultiLineString :: String -> [String]
showMultiLineString = go '"'
  where
    go opening text = case break (== '\n') text of
      (line, _ : rest@(_ : _)) -> (opening : showLitString line "\\n\\") : go '\\' rest
      _ -> [opening : showLitString text "\""]
