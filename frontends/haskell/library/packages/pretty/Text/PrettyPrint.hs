-- | Documents that are laid out to fit a page.
module Text.PrettyPrint (module Text.PrettyPrint.HughesPJ) where

import Text.PrettyPrint.HughesPJ hiding (TextDetails (..), fullRender, txtPrinter)
import Prelude ()
