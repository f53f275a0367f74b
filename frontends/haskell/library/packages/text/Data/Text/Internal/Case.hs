-- | Unicode's full case mappings, in which one character may become several.
module Data.Text.Internal.Case (upperCase, lowerCase, foldedCase, titleCase) where

import Hsc.Pure

foreign import ccall unsafe "hs_unicode_fold" simpleFold :: Int -> Int
foreign import ccall unsafe "hs_unicode_expansion" expansionAt :: Int -> Int -> Int -> Int

-- | In the order in which the C tables number them.
data Mapping = Lower | Title | Upper | Fold deriving (Enum)

fullMapping :: Mapping -> (Char -> Char) -> Char -> String
fullMapping mapping simple c
  | isAscii c || part 0 == 0 = [simple c]
  | otherwise = map unsafeChr (takeWhile (/= 0) (map part [0 .. 2]))
  where
    part = expansionAt (fromEnum mapping) (ord c)
{-# INLINE fullMapping #-}

upperCase, lowerCase, foldedCase :: Char -> String
upperCase = fullMapping Upper toUpper
lowerCase = fullMapping Lower toLower
foldedCase = fullMapping Fold (unsafeChr . simpleFold . ord)

-- | A word runs from a letter to the next space.
titleCase :: String -> String
titleCase text = case break isLetter text of
  (gap, []) -> gap
  (gap, first : rest) ->
    let (word, others) = break isSpace rest
     in gap ++ fullMapping Title toTitle first ++ concatMap lowerCase word ++ titleCase others
