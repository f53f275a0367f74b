-- | An older name for "Control.Monad.ST.Lazy".
module Control.Monad.ST.Lazy.Safe (module Control.Monad.ST.Lazy) where

import Control.Monad.ST.Lazy
