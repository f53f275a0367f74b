-- | The conventions for writing times, as Haskell 98 has them.
module Locale (TimeLocale (..), defaultTimeLocale) where

import System.Locale
