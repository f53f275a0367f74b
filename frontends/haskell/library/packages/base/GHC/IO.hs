-- | The operations on 'IO' that GHC keeps together.
module GHC.IO (IO (IO), FilePath, failIO, module Exports) where

import Control.Exception as Exports
  ( MaskingState (..), bracket, catch, evaluate, finally, getMaskingState, interruptible, mask, mask_, onException
  , throwIO, uninterruptibleMask, uninterruptibleMask_ )
import GHC.Types (IO (IO))
import Hsc.IO.Error (failIO)
import Hsc.ST as Exports (stToIO, unsafeIOToST, unsafeSTToIO)
import System.IO.Unsafe as Exports (unsafeDupablePerformIO, unsafeInterleaveIO, unsafePerformIO)
