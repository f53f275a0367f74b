-- | Stable names, under GHC's name for their module.
module GHC.StableName (module System.Mem.StableName) where

import System.Mem.StableName
