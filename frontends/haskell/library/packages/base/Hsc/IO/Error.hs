{-# LANGUAGE NoImplicitPrelude #-}

-- | The errors of input and output.
module Hsc.IO.Error where

import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Memory
import Hsc.Pure
import Hsc.Utf8

type FilePath = String

-- | The number of a handle in the runtime's table.
newtype Handle = Handle Int deriving (Eq)

foreign import ccall unsafe "hs_handle_name" rawHandleName :: Handle -> IO (Ptr ())

handleName :: Handle -> String
handleName file = runIO (rawHandleName file >>= peekSystemString)

instance Show Handle where
  showsPrec _ file = showString "{handle: " . showString (handleName file) . showChar '}'

type IOError = IOException

data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_errno :: Maybe Int
  , ioe_filename :: Maybe FilePath
  }
  deriving (Eq)

-- | The runtime's table of error numbers relies on this order.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation
  | PermissionDenied | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError
  | InvalidArgument | InappropriateType | HardwareFault | UnsupportedOperation | TimeExpired
  | ResourceVanished | Interrupted
  deriving (Eq, Ord)

instance Show IOErrorType where
  showsPrec _ kind = showString $ case kind of
    AlreadyExists -> "already exists"
    NoSuchThing -> "does not exist"
    ResourceBusy -> "resource busy"
    ResourceExhausted -> "resource exhausted"
    EOF -> "end of file"
    IllegalOperation -> "illegal operation"
    PermissionDenied -> "permission denied"
    UserError -> "user error"
    UnsatisfiedConstraints -> "unsatisfied constraints"
    SystemError -> "system error"
    ProtocolError -> "protocol error"
    OtherError -> "failed"
    InvalidArgument -> "invalid argument"
    InappropriateType -> "inappropriate type"
    HardwareFault -> "hardware fault"
    UnsupportedOperation -> "unsupported operation"
    TimeExpired -> "timeout"
    ResourceVanished -> "resource vanished"
    Interrupted -> "interrupted"

instance Show IOException where
  showsPrec _ (IOError file kind location description _ path) rest =
    maybe id before (path <|> fmap show file) (before location (shows kind explanation))
    where
      before text after = if null text then after else append text (':' : ' ' : after)
      explanation = if null description then rest else ' ' : '(' : append description (')' : rest)

instance Exception IOException

ioError :: IOError -> IO a
ioError = throwIO

userError :: String -> IOError
userError = plainIOError UserError ""

-- | An error of a kind, at a location, with a description.
plainIOError :: IOErrorType -> String -> String -> IOError
plainIOError kind location description = IOError Nothing kind location description Nothing Nothing

illegalBufferSize :: String -> Handle -> Int -> IOError
illegalBufferSize location file size =
  IOError (Just file) InvalidArgument location ("illegal buffer size " ++ showsPrec 9 size "") Nothing Nothing

failIO :: String -> IO a
failIO = ioError . userError
{-# NOINLINE failIO #-}

catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError = catch

modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError f action = action `catchIOError` (ioError . f)

orElseIO :: IO a -> IO a -> IO a
orElseIO first second = first `catchIOError` const second

foreign import ccall unsafe "hs_error_kind" errorKindIndex :: Int -> Int
foreign import ccall unsafe "hs_error_text" errorText :: Int -> IO (Ptr ())
foreign import prim "identity" errorKindAt :: Int -> IOErrorType

-- | The error that an errno stands for.
systemIOError :: String -> Int -> Maybe Handle -> Maybe FilePath -> IOError
systemIOError location number file =
  IOError file (errorKindAt (errorKindIndex number)) location
    (runIO (errorText number >>= peekSystemString)) (Just number)

-- | Makes a call that yields minus an errno when it fails.
checkedSystemCall :: String -> Maybe FilePath -> IO Int -> IO Int
checkedSystemCall location path call = do
  result <- call
  if result >= 0 then return result else ioError (systemIOError location (negate result) Nothing path)

-- | A path for passing to C, where a NUL would cut it short and so name another file.
systemPath :: String -> FilePath -> IO Bytes
systemPath location path
  | '\0' `elem` path =
      ioError (IOError Nothing InvalidArgument location "file paths must not contain NUL" Nothing (Just path))
  | otherwise = systemString path
