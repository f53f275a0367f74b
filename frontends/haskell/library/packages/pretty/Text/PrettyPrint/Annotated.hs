-- | Annotated documents that are laid out to fit a page.
module Text.PrettyPrint.Annotated (module Text.PrettyPrint.Annotated.HughesPJ) where

import Text.PrettyPrint.Annotated.HughesPJ
import Prelude ()
