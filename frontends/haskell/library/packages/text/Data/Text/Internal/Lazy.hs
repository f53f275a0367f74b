{-# LANGUAGE CPP #-}

-- | The lazy text, with its constructors.
module Data.Text.Internal.Lazy where

import Control.DeepSeq (NFData (..))
import Data.String
import qualified Data.Text as S
import Hsc.Base (build)
import Text.Printf (PrintfArg (..))

#define STRING Text
#include "LazyType.inc"

type LazyText = Text

instance PrintfArg Text where
  formatArg = formatArg . toStrict
