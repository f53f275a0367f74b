-- | The class behind labels such as @#name@.
module GHC.OverloadedLabels (IsLabel (..)) where

import Hsc.Overloading
