-- | The identity monad and its transformer.
module Control.Monad.Identity (module Exports) where

import Control.Monad as Exports
import Control.Monad.Fix as Exports
import Control.Monad.Trans.Identity as Exports (IdentityT (..), liftCallCC, liftCatch, mapIdentityT)
import Data.Functor.Identity as Exports
