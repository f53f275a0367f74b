{-# LANGUAGE CPP #-}

-- | Documents that are laid out to fit a page, with the ways of rendering them.
module Text.PrettyPrint.HughesPJ
  (
#include "DocNames.inc"
  ) where

import Control.DeepSeq (NFData (..))
import Data.String (IsString (..))
import GHC.Generics (Generic)
import Text.PrettyPrint.Layout
import Text.PrettyPrint.Render

-- | Joins are kept as they are written, so that a chain of them can be worked out from the right, in linear time.
data Doc = Doc (Layouts ()) | Beside Bool Doc Doc | Above Bool Doc Doc
  deriving (Generic)

#define DOC Doc
#define LAYOUTS Layouts ()
#include "Doc.inc"
