-- | 'System.IO.Unsafe', under GHC's name.
module GHC.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO) where

import System.IO.Unsafe
