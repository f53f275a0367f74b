{-# LANGUAGE CPP #-}

-- | A class of values that can be made into documents.
module Text.PrettyPrint.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.HughesPJ
  ) where

import Text.PrettyPrint.HughesPJ

#define DOC Doc
#include "Pretty.inc"
