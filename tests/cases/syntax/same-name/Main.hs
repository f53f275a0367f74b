{-# LANGUAGE PackageImports #-}

import Data.Maybe
import qualified "base" Data.Maybe as Base

main :: IO ()
main = print (fromMaybe 1 Nothing, Base.fromMaybe 1 Nothing, isJust (Just ()))
