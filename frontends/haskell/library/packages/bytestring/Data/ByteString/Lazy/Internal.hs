{-# LANGUAGE CPP #-}

-- | The lazy byte string, with its constructors.
module Data.ByteString.Lazy.Internal where

import Control.DeepSeq (NFData (..))
import qualified Data.ByteString.Char8 as S
import Data.ByteString.Internal.Handles (chunkSize)
import Data.String
import Hsc.Base (build)

#define STRING ByteString
#include "LazyType.inc"

type LazyByteString = ByteString

defaultChunkSize, smallChunkSize :: Int
defaultChunkSize = chunkSize
smallChunkSize = 4080
