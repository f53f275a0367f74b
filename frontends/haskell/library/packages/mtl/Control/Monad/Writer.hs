-- | The class MonadWriter with the lazy WriterT.
module Control.Monad.Writer (module Exports) where

import Control.Monad.Writer.Lazy as Exports
