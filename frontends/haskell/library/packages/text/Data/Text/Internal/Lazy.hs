{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}

-- | The lazy text, with its constructors.
module Data.Text.Internal.Lazy where

import Control.DeepSeq.Classes (NFData (..))
import Data.ByteString.Internal.Slice (size, stripSlice)
import Data.String
import Data.Text.Internal.Type (characters)
import qualified Data.Text.Internal.Type as S
import Hsc.Base (build)
import Text.Printf (PrintfArg (..))
#include "ListedData.inc"

#define STRING Text
#define NAME "Data.Text.Lazy.Text"
#define INVARIANT lazyInvariant
#include "LazyType.inc"

type LazyText = Text

instance PrintfArg Text where
  formatArg = formatArg . toStrict

strictInvariant :: Text -> Bool
strictInvariant = lazyInvariant

showStructure :: Text -> String
showStructure Empty = "Empty"
showStructure (Chunk part Empty) = "Chunk " ++ show part ++ " Empty"
showStructure (Chunk part rest) = "Chunk " ++ show part ++ " (" ++ showStructure rest ++ ")"
