-- | The class MonadWriter with the lazy WriterT.
module Control.Monad.Writer.Lazy (module Exports) where

import Control.Monad as Exports
import Control.Monad.Fix as Exports
import Control.Monad.Trans as Exports
import Control.Monad.Trans.Writer.Lazy as Exports
  (Writer, WriterT (..), execWriter, execWriterT, mapWriter, mapWriterT, runWriter)
import Control.Monad.Writer.Class as Exports
import Data.Monoid as Exports
