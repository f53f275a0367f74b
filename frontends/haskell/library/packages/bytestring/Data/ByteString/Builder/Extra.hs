-- | Control over the chunks of a builder.
module Data.ByteString.Builder.Extra (flush, defaultChunkSize, smallChunkSize) where

import Data.ByteString.Internal.Builder
import Data.ByteString.Lazy.Internal
