-- | Environment variables that may be empty.
module System.Environment.Blank (module System.Environment, getEnv, getEnvDefault, setEnv) where

import Control.Monad (void)
import Data.Maybe (fromMaybe)
import Hsc.IO.Error (checkedSystemCall)
import Hsc.Prim (Bytes)
import Hsc.Utf8 (systemString)
import System.Environment hiding (getEnv, lookupEnv, setEnv)
import qualified System.Environment as Plain

foreign import ccall unsafe "hs_put_variable" putVariable :: Bytes -> Bytes -> Int -> IO Int

getEnv :: String -> IO (Maybe String)
getEnv = Plain.lookupEnv

getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> getEnv name

-- | The flag allows replacing a value.
setEnv :: String -> String -> Bool -> IO ()
setEnv name value replaces = do
  [encodedName, encodedValue] <- mapM systemString [name, value]
  void (checkedSystemCall "setEnv" Nothing (putVariable encodedName encodedValue (fromEnum replaces)))
