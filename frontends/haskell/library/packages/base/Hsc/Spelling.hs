{-# LANGUAGE NoImplicitPrelude #-}

-- | Strings as views: the pieces that they are made of. Output takes the pieces, so the string need never exist.
module Hsc.Spelling (Speller (..), Spelling (..), spelled, spellingOf, spell, showsInteger) where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim
import Hsc.View

-- | What to do with each kind of piece, before going on with the rest.
data Speller r = Speller
  { spellChar :: Char -> r -> r
  , spellString :: String -> r -> r
  , spellInt :: Int -> r -> r
  , spellInteger :: Integer -> r -> r
  }

-- | As a newtype it would be a function, and its arguments would hide the call of 'toView' from the optimiser.
data Spelling = Spelling (forall r. Speller r -> r -> r)

spelled :: (forall r. Speller r -> r -> r) -> String
spelled pieces = fromView joined (Spelling pieces)
{-# INLINE spelled #-}

joined :: Spelling -> String
joined (Spelling pieces) = pieces (Speller (:) (++) showsInt showsInteger) []
{-# INLINE joined #-}

-- | A string that does not come straight from 'spelled' is one piece.
spellingOf :: String -> Spelling
spellingOf text = toView whole text
{-# INLINE spellingOf #-}

spell :: Speller r -> String -> r -> r
spell speller text rest = case spellingOf text of Spelling pieces -> pieces speller rest
{-# INLINE spell #-}

whole :: String -> Spelling
whole text = Spelling (`spellString` text)
{-# INLINE whole #-}

showsInteger :: Integer -> String -> String
showsInteger n rest = if integerIsSmall n then showsInt (integerToInt n) rest else from 0
  where
    digits = integerToDecimal n
    from :: Int -> String
    from at
      | at == bytesLength digits = rest
      | otherwise = let !c = unsafeChr (bytesIndex8 digits at) in c : from (at + 1)
{-# NOINLINE showsInteger #-}
