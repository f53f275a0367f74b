{-# LANGUAGE CPP #-}

-- | A class of values that can be made into annotated documents.
module Text.PrettyPrint.Annotated.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.Annotated.HughesPJ
  ) where

import Text.PrettyPrint.Annotated.HughesPJ

#define DOC Doc ann
#include "Pretty.inc"
