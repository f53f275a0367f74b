-- | 'Foreign.Ptr', under GHC's name.
module GHC.Ptr
  ( Ptr (..), FunPtr (..), nullPtr, castPtr, plusPtr, alignPtr, minusPtr
  , nullFunPtr, castFunPtr, castFunPtrToPtr, castPtrToFunPtr
  ) where

import Foreign.Ptr
