-- | Megacz's generalised arrows, and the flattening of code onto them.
module Control.GArrow
  ( module Control.GArrow.Class, Category (..), (>>>), (<<<), flatten, Guest, Wires
  ) where

import Control.Category
import Control.GArrow.Class
import Control.GArrow.Flatten (flatten)
import Language.HetMet.Code (Guest, Wires)
import Prelude ()
