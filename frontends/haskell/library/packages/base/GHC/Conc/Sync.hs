-- | 'GHC.Conc' without its timers.
module GHC.Conc.Sync (module GHC.Conc) where

import GHC.Conc hiding (registerDelay, threadDelay)
