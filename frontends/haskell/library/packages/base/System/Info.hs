-- | The compiler and the system that the program runs on.
module System.Info (os, arch, compilerName, compilerVersion, fullCompilerVersion) where

import Data.Char (toLower)
import Data.Version (Version, makeVersion)
import Hsc.Memory (Ptr (..))
import Hsc.Prim (runIO)
import Hsc.Utf8

foreign import ccall unsafe "hs_system_name" systemName :: Int -> IO (Ptr ())

os, arch, compilerName :: String
os = map toLower (runIO (systemName 0 >>= peekSystemString))
arch = runIO (systemName 1 >>= peekSystemString)
compilerName = "hsc"

compilerVersion, fullCompilerVersion :: Version
compilerVersion = makeVersion [0, 1]
fullCompilerVersion = makeVersion [0, 1, 0]
