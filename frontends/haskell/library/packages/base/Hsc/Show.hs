{-# LANGUAGE NoImplicitPrelude #-}

-- | Conversion to text.
module Hsc.Show where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.List
import Hsc.Num
import Hsc.Prim
import Hsc.Spelling

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x []
  showList xs rest = showListWith shows xs rest
  {-# MINIMAL showsPrec | show #-}

shows :: Show a => a -> ShowS
shows x = showsPrec 0 x

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

showSpace :: ShowS
showSpace rest = ' ' : rest

-- | For the derived instance of a constructor with many fields.
showInTurn :: [ShowS] -> ShowS
showInTurn [] rest = rest
showInTurn (part : parts) rest = part (showInTurn parts rest)
{-# NOINLINE showInTurn #-}

showParen :: Bool -> ShowS -> ShowS
showParen needed inside rest = if needed then '(' : inside (')' : rest) else inside rest

showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith showItem !items rest = '[' : showSeparated showItem items (']' : rest)

showTuple :: [ShowS] -> ShowS
showTuple items rest = '(' : showSeparated id items (')' : rest)

showSeparated :: (a -> ShowS) -> [a] -> ShowS
showSeparated _ [] rest = rest
showSeparated showItem (first : others) rest = showItem first (go others)
  where
    go [] = rest
    go (x : xs) = ',' : showItem x (go xs)

instance Show Int where
  showsPrec precedence n rest
    | precedence > 6 && n < 0 = '(' : showsInt n (')' : rest)
    | otherwise = showsInt n rest
  show n = spelled (`spellInt` n)

instance Show Integer where
  showsPrec precedence n rest
    | precedence > 6 && n < 0 = '(' : showsInteger n (')' : rest)
    | otherwise = showsInteger n rest
  show n = spelled (`spellInteger` n)

instance Show Word where
  showsPrec _ n = showsInteger (wordToInteger n)

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList text rest = '"' : showLitString text ('"' : rest)

showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : cs) rest = '\\' : '"' : showLitString cs rest
showLitString (c : cs) rest = showLitChar c (showLitString cs rest)

showLitChar :: Char -> ShowS
showLitChar c rest = if isBetween ' ' '~' c && c /= '\\' then c : rest else '\\' : showEscape c rest

-- | What follows the backslash.
showEscape :: Char -> ShowS
showEscape c rest
  | c == '\\' = c : rest
  | c > '\DEL' = showsInt (ord c) (separatedFrom isDigit)
  | c == '\DEL' = "DEL" ++ rest
  | c == '\SO' = "SO" ++ separatedFrom (== 'H')
  | isBetween '\a' '\r' c = (escapeLetters !! (ord c - ord '\a')) : rest
  | otherwise = (asciiTab !! ord c) ++ rest
  where
    separatedFrom extendsEscape = case rest of
      next : _ | extendsEscape next -> '\\' : '&' : rest
      _ -> rest
{-# NOINLINE showEscape #-}

-- | The one-letter escapes, in the order of their codes.
escapeLetters :: String
escapeLetters = "abtnvfr"

-- | The names of the characters up to the space.
asciiTab :: [String]
asciiTab = names "NULSOHSTXETXEOTENQACKBELBS HT LF VT FF CR SO SI DLEDC1DC2DC3DC4NAKSYNETBCANEM SUBESCFS GS RS US SP "
  where
    names (a : b : c : rest) = (a : b : if c == ' ' then [] else [c]) : names rest
    names _ = []

intToDigit :: Int -> Char
intToDigit n
  | n >= 0 && n <= 9 = unsafeChr (ord '0' + n)
  | n >= 10 && n <= 15 = unsafeChr (ord 'a' + n - 10)
  | otherwise = errorWithoutStackTrace ("Char.intToDigit: not a digit " ++ show n)

instance Show a => Show [a] where
  showsPrec _ = showList

instance Show () where
  showsPrec _ () = showString "()"

instance Show CallStack where
  showsPrec _ stack = shows (getCallStack stack)

deriving instance Show Bool
deriving instance Show Ordering
deriving instance Show SrcLoc
deriving instance Show a => Show (Maybe a)
deriving instance Show a => Show (NonEmpty a)
deriving instance Show a => Show (Solo a)
deriving instance (Show a, Show b) => Show (Either a b)

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showTuple [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showTuple [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showTuple [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showTuple [shows a, shows b, shows c, shows d, shows e, shows f]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h) => Show (a, b, c, d, e, f, g, h) where
  showsPrec _ (a, b, c, d, e, f, g, h) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
  => Show (a, b, c, d, e, f, g, h, i) where
  showsPrec _ (a, b, c, d, e, f, g, h, i) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
  => Show (a, b, c, d, e, f, g, h, i, j) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k)
  => Show (a, b, c, d, e, f, g, h, i, j, k) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h,
          Show i, Show j, Show k, Show l, Show m, Show n)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m, shows n]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h,
          Show i, Show j, Show k, Show l, Show m, Show n, Show o)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) =
    showTuple [shows a, shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m, shows n, shows o]
