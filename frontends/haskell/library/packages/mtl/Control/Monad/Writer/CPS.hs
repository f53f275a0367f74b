-- | The class MonadWriter with the WriterT that accumulates strictly.
module Control.Monad.Writer.CPS (module Exports) where

import Control.Monad.Trans as Exports
import Control.Monad.Trans.Writer.CPS as Exports
  (Writer, WriterT, execWriter, execWriterT, mapWriter, mapWriterT, runWriter, runWriterT)
import Control.Monad.Writer.Class as Exports
