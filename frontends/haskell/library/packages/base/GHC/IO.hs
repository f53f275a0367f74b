-- | The operations on 'IO' that GHC keeps together.
module GHC.IO
  ( IO (IO), FilePath, failIO, unIO, ioToST, catchException, catchAny, mplusIO, unsafeDupableInterleaveIO
  , module Exports
  ) where

import Control.Applicative ((<|>))
import Control.Exception (Exception, SomeException (..))
import Control.Exception as Exports
  ( MaskingState (..), bracket, catch, evaluate, finally, getMaskingState, interruptible, mask, mask_, onException
  , throwIO, uninterruptibleMask, uninterruptibleMask_ )
import Control.Monad.ST (RealWorld, ST)
import GHC.Base (unIO)
import GHC.Types (IO (IO))
import Hsc.IO.Error (failIO)
import Hsc.ST as Exports (stToIO, unsafeIOToST, unsafeSTToIO)
import System.IO.Unsafe as Exports (unsafeDupablePerformIO, unsafeInterleaveIO, unsafePerformIO)

ioToST :: IO a -> ST RealWorld a
ioToST = unsafeIOToST

catchException :: Exception e => IO a -> (e -> IO a) -> IO a
catchException !action = catch action

catchAny :: IO a -> (forall e. Exception e => e -> IO a) -> IO a
catchAny action handler = catchException action (\(SomeException failure) -> handler failure)

mplusIO :: IO a -> IO a -> IO a
mplusIO = (<|>)

unsafeDupableInterleaveIO :: IO a -> IO a
unsafeDupableInterleaveIO = unsafeInterleaveIO
