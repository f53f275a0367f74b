-- | Parsec 2's name for "Text.Parsec.Error".
module Text.ParserCombinators.Parsec.Error (module Text.Parsec.Error, messageCompare, messageEq) where

import Text.Parsec.Error

messageCompare :: Message -> Message -> Ordering
messageCompare = compare

messageEq :: Message -> Message -> Bool
messageEq = (==)
