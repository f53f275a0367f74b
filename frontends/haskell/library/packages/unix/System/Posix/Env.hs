-- | Environment variables.
module System.Posix.Env (getEnv, getEnvDefault, getEnvironment, setEnv, unsetEnv, putEnv) where

import Control.Monad (when)
import Data.Maybe
import System.Environment (getEnvironment, unsetEnv)
import qualified System.Environment as E

getEnv :: String -> IO (Maybe String)
getEnv = E.lookupEnv

getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> getEnv name

setEnv :: String -> String -> Bool -> IO ()
setEnv name value replaces = getEnv name >>= \old -> when (replaces || isNothing old) (E.setEnv name value)

-- | Sets a variable from @NAME=value@.
putEnv :: String -> IO ()
putEnv setting = let (name, value) = break (== '=') setting in setEnv name (drop 1 value) True
