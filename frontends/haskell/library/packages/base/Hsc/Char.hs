{-# LANGUAGE NoImplicitPrelude #-}

-- | Unicode's classes of characters and its simple case mappings. ASCII never reaches the tables, which are in C.
module Hsc.Char where

import Hsc.Base
import Hsc.Classes
import Hsc.Enum
import Hsc.Error
import Hsc.Ix
import Hsc.List
import Hsc.Num
import Hsc.Prim
import Hsc.Show

-- | In the order in which the C tables number them.
data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation
  | InitialQuote | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Show, Eq, Ord, Enum, Bounded, Ix)

foreign import ccall unsafe "hs_unicode_category" unicodeCategory :: Int -> Int
foreign import ccall unsafe "hs_unicode_upper" unicodeUpper :: Int -> Int
foreign import ccall unsafe "hs_unicode_lower" unicodeLower :: Int -> Int
foreign import ccall unsafe "hs_unicode_title" unicodeTitle :: Int -> Int
foreign import ccall unsafe "hs_unicode_is_other_upper" unicodeIsOtherUpper :: Int -> Int
foreign import ccall unsafe "hs_unicode_is_other_lower" unicodeIsOtherLower :: Int -> Int

generalCategory :: Char -> GeneralCategory
generalCategory c = enumAt (unicodeCategory (ord c))

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
inCategories low high c = liesBetween (enumIndex low, enumIndex high) (unicodeCategory (ord c))

isAscii, isLatin1, isAsciiUpper, isAsciiLower, isOctDigit, isHexDigit, isControl :: Char -> Bool
isAscii c = c < '\x80'
isLatin1 c = c <= '\xFF'
isAsciiUpper = isBetween 'A' 'Z'
isAsciiLower = isBetween 'a' 'z'
isOctDigit = isBetween '0' '7'
isHexDigit c = isDigit c || isBetween 'a' 'f' (foldAscii c)
isControl c = c < ' ' || isBetween '\DEL' '\x9F' c

-- | Makes an ASCII letter lower case, and no other character into such a letter.
foldAscii :: Char -> Char
foldAscii c = unsafeChr (intOr (ord c) 32)

isUpper, isLower, isUpperCase, isLowerCase, isAlpha, isAlphaNum, isPrint :: Char -> Bool
isUpper c
  | isAscii c = isAsciiUpper c
  | otherwise = let category = generalCategory c in category == UppercaseLetter || category == TitlecaseLetter
isLower c = if isAscii c then isAsciiLower c else generalCategory c == LowercaseLetter
isUpperCase c = generalCategory c == UppercaseLetter || unicodeIsOtherUpper (ord c) /= 0
isLowerCase c = isLower c || unicodeIsOtherLower (ord c) /= 0
isAlpha c = if isAscii c then isAsciiLower (foldAscii c) else inCategories UppercaseLetter OtherLetter c
isAlphaNum c = isAlpha c || isNumber c
isPrint c = if isAscii c then isBetween ' ' '~' c else inCategories UppercaseLetter Space c

isLetter, isMark, isNumber, isPunctuation, isSymbol, isSeparator :: Char -> Bool
isLetter = isAlpha
isMark = inCategories NonSpacingMark EnclosingMark
isNumber c = if isAscii c then isDigit c else inCategories DecimalNumber OtherNumber c
isPunctuation = inCategories ConnectorPunctuation OtherPunctuation
isSymbol = inCategories MathSymbol OtherSymbol
isSeparator = inCategories Space ParagraphSeparator

toUpper, toLower, toTitle :: Char -> Char
toUpper c
  | isAsciiLower c = unsafeChr (ord c - 32)
  | isAscii c = c
  | otherwise = unsafeChr (unicodeUpper (ord c))
toLower c
  | isAsciiUpper c = unsafeChr (ord c + 32)
  | isAscii c = c
  | otherwise = unsafeChr (unicodeLower (ord c))
toTitle c = unsafeChr (unicodeTitle (ord c))

digitToInt :: Char -> Int
digitToInt c = let value = digitValue c in if value < 16 then value else notADigit c

-- | The value of a hexadecimal digit, and 16 for any other character.
digitValue :: Char -> Int
digitValue c
  | isDigit c = ord c - ord '0'
  | isHexDigit c = ord (foldAscii c) - ord 'a' + 10
  | otherwise = 16

notADigit :: Char -> a
notADigit c = errorWithoutStackTrace ("Char.digitToInt: not a digit " ++ show c)
{-# NOINLINE notADigit #-}
