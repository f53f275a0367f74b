-- | Marshalling from pure code.
module Foreign.Marshal.Unsafe (unsafeLocalState) where

import Hsc.Prim (runIO)

unsafeLocalState :: IO a -> a
unsafeLocalState = runIO
