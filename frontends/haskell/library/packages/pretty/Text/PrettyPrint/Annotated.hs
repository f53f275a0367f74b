-- | Annotated documents that are laid out to fit a page.
module Text.PrettyPrint.Annotated (module Text.PrettyPrint.Annotated.HughesPJ) where

import Prelude ()
import Text.PrettyPrint.Annotated.HughesPJ hiding
  ( AnnotDetails (..), first, maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes, reduceDoc
  , renderDecorated, renderDecoratedM, txtPrinter )
