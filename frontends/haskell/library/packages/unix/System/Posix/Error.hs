-- | Exceptions from @errno@ that name a file.
module System.Posix.Error
  ( throwErrnoPath, throwErrnoPathIf, throwErrnoPathIf_, throwErrnoPathIfNull, throwErrnoPathIfMinus1
  , throwErrnoPathIfMinus1_
  ) where

import Foreign.C.Error
