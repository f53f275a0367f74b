{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude without input and output, and with the library's own helpers, for the modules beneath the Prelude.
module Hsc.Pure
  ( module Hsc.Base
  , module Hsc.Char
  , module Hsc.Classes
  , module Hsc.Enum
  , module Hsc.Error
  , module Hsc.Float.Classes
  , module Hsc.Foldable
  , module Hsc.List
  , module Hsc.Monad
  , module Hsc.Monoid
  , module Hsc.Num
  , module Hsc.Prim
  , module Hsc.Real
  , module Hsc.Show
  , module Hsc.Traversable
  , Read (..), ReadS, lex, read, readEither, readMaybe, readParen, reads
  ) where

import Hsc.Base
import Hsc.Char hiding (GeneralCategory (..))
import Hsc.Classes
import Hsc.Enum
import Hsc.Error
import Hsc.Fix ()
import Hsc.Float ()
import Hsc.Float.Classes
import Hsc.Foldable
import Hsc.List
import Hsc.Monad
import Hsc.Monoid
import Hsc.Num
import Hsc.Overloading ()
import Hsc.Prim
import Hsc.Read
import Hsc.Read.Lexer (lex)
import Hsc.Read.Scanner (ReadS)
import Hsc.Read.Tuples ()
import Hsc.Real
import Hsc.Show
import Hsc.Traversable
