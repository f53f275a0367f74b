-- | Staged programs, for the extension @ModalTypes@.
module Language.HetMet
  ( Code, run, persist, Guest, flatten
  , guestIntegerLiteral, guestCharLiteral, guestStringLiteral
  , module Language.HetMet.Guest
  ) where

import Control.GArrow.Flatten (flatten)
import Language.HetMet.Code
import Language.HetMet.Guest

-- | The code of a literal whose value is known only at run time.
guestIntegerLiteral :: Num a => Integer -> Code c a
guestIntegerLiteral value = persist (show value) (fromInteger value)

guestCharLiteral :: Char -> Code c Char
guestCharLiteral value = persist (show value) value

guestStringLiteral :: String -> Code c String
guestStringLiteral value = persist (show value) value
