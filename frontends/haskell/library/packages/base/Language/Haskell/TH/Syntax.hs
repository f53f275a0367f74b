-- | Just enough of Template Haskell for a module to derive 'Lift'.
module Language.Haskell.TH.Syntax (Lift) where

import Hsc.Lift
