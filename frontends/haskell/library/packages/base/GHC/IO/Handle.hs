-- | The operations on handles, under GHC's name for their module.
module GHC.IO.Handle (module System.IO, hDuplicate, hDuplicateTo) where

import Control.Monad (void)
import Hsc.IO.Error (Handle (..))
import Hsc.IO.Handle (checked)
import System.IO hiding (IO, FilePath, stderr, stdin, stdout)

foreign import ccall unsafe "hs_duplicate" rawDuplicate :: Handle -> IO Int
foreign import ccall unsafe "hs_duplicate_to" rawDuplicateTo :: Handle -> Handle -> IO Int

-- | The two share a position in the file, but not a buffer.
hDuplicate :: Handle -> IO Handle
hDuplicate = fmap Handle . checked "hDuplicate" rawDuplicate

-- | Makes the second handle a duplicate of the first, as for redirecting @stdout@.
hDuplicateTo :: Handle -> Handle -> IO ()
hDuplicateTo source = void . checked "hDuplicateTo" (rawDuplicateTo source)
