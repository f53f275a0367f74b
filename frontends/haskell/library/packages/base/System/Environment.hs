-- | The program's arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, getExecutablePath, withArgs, withProgName
  , getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment
  ) where

import Control.Monad (void)
import Hsc.Exception.Handling
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Prim (Bytes, Cell, runIO)
import Hsc.Top (systemArgument)
import Hsc.Utf8

foreign import ccall unsafe "hs_argument_count" argumentCount :: IO Int
foreign import ccall unsafe "hs_executable_path" executablePath :: IO (Ptr ())
foreign import ccall unsafe "hs_variable_at" variableAt :: Int -> IO (Ptr ())
foreign import ccall unsafe "hs_get_variable" getVariable :: Bytes -> IO (Ptr ())
foreign import ccall unsafe "hs_set_variable" setVariable :: Bytes -> Bytes -> IO Int

-- | The name and the arguments that stand in for the real ones.
replacement :: Cell (Maybe (String, [String]))
replacement = runIO (newCell Nothing)
{-# NOINLINE replacement #-}

getArgs :: IO [String]
getArgs =
  readCell replacement >>= maybe (argumentCount >>= \count -> mapM systemArgument [1 .. count - 1]) (return . snd)

getProgName, getExecutablePath :: IO String
getProgName = readCell replacement >>= maybe (systemArgument 0) (return . fst)
getExecutablePath = executablePath >>= peekSystemString

withCommandLine :: String -> [String] -> IO a -> IO a
withCommandLine name arguments action = do
  before <- readCell replacement
  bracket_ (writeCell replacement (Just (name, arguments))) (writeCell replacement before) action

withArgs :: [String] -> IO a -> IO a
withArgs arguments action = getProgName >>= \name -> withCommandLine name arguments action

withProgName :: String -> IO a -> IO a
withProgName path action = getArgs >>= \arguments -> withCommandLine name arguments action
  where name = reverse (takeWhile (/= '/') (reverse path))

peekOptional :: Ptr () -> IO (Maybe String)
peekOptional text = if text == nullPtr then return Nothing else Just <$> peekSystemString text

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = systemString name >>= getVariable >>= peekOptional

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError missing) return
  where missing = IOError Nothing NoSuchThing "getEnv" "no environment variable" Nothing (Just name)

changeVariable :: String -> String -> String -> IO ()
changeVariable location name value = do
  encodedName <- systemString name
  encodedValue <- systemString value
  void (checkedSystemCall location Nothing (setVariable encodedName encodedValue))

setEnv :: String -> String -> IO ()
setEnv = changeVariable "setEnv"

unsetEnv :: String -> IO ()
unsetEnv name = changeVariable "unsetEnv" name ""

getEnvironment :: IO [(String, String)]
getEnvironment = from 0
  where
    from index =
      variableAt index >>= peekOptional >>= maybe (return []) (\entry -> (split entry :) <$> from (index + 1))
    split = fmap (drop 1) . break (== '=')
