-- | Unicode's full case mappings, in which one character may become several.
module Data.Text.Internal.Case (Mapping (..), changeCase, titleCase) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.String (fromString)
import Data.Text.Internal.Type
import Hsc.Pure

foreign import ccall unsafe "hs_unicode_fold" simpleFold :: Int -> Int
foreign import ccall unsafe "hs_unicode_expansion" expansionAt :: Int -> Int -> Int -> Int

-- | In the order in which the C tables number them.
data Mapping = Lower | Title | Upper | Fold deriving (Enum)

simpleMapping :: Mapping -> Char -> Char
simpleMapping Lower c = toLower c
simpleMapping Title c = toTitle c
simpleMapping Upper c = toUpper c
simpleMapping Fold c = if isAscii c then toLower c else unsafeChr (simpleFold (ord c))

expands :: Mapping -> Char -> Bool
expands mapping c = not (isAscii c) && expansionAt (fromEnum mapping) (ord c) 0 /= 0

fullMapping :: Mapping -> Char -> String
fullMapping mapping c
  | expands mapping c = map unsafeChr (takeWhile (/= 0) (map (expansionAt (fromEnum mapping) (ord c)) [0 .. 2]))
  | otherwise = [simpleMapping mapping c]
{-# NOINLINE fullMapping #-}

changeCase :: Mapping -> Text -> Text
changeCase mapping (Text slice)
  | any (expands mapping) (decodeAll utf8Codec slice) =
      fromString (concatMap (fullMapping mapping) (decodeAll utf8Codec slice))
  | otherwise = Text (encodeAll utf8Codec (size slice) (map (simpleMapping mapping) (decodeAll utf8Codec slice)))

-- | A word runs from a letter to the next space.
titleCase :: String -> String
titleCase text = case break isLetter text of
  (gap, []) -> gap
  (gap, first : rest) ->
    let (word, others) = break isSpace rest
     in gap ++ fullMapping Title first ++ concatMap (fullMapping Lower) word ++ titleCase others
