-- | Files and handles.
module System.IO
  ( IO, fixIO, FilePath, Handle, stdin, stdout, stderr
  , withFile, openFile, IOMode (..), hClose, readFile, readFile', writeFile, appendFile
  , hFileSize, hSetFileSize, hIsEOF, isEOF, BufferMode (..), hSetBuffering, hGetBuffering, hFlush
  , hGetPosn, hSetPosn, HandlePosn, hSeek, SeekMode (..), hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hSetEcho, hGetEcho, hShow
  , hWaitForInput, hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents'
  , hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , withBinaryFile, openBinaryFile, hSetBinaryMode, hPutBuf, hGetBuf, hGetBufSome, hPutBufNonBlocking
  , hGetBufNonBlocking, openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions
  , openBinaryTempFileWithDefaultPermissions, hSetEncoding, hGetEncoding, TextEncoding, latin1, utf8, localeEncoding
  , utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  , char8, mkTextEncoding, hSetNewlineMode, Newline (..), nativeNewline, NewlineMode (..), noNewlineTranslation
  , universalNewlineMode, nativeNewlineMode
  ) where

import Hsc.Clock
import Hsc.Exception.Handling
import Hsc.IO.Binary
import Hsc.IO.Encoding
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.IO.Input
import Hsc.IO.Output
import Hsc.IO.Settings
import Hsc.IO.Unsafe
import Hsc.Memory

hPrint :: Show a => Handle -> a -> IO ()
hPrint file x = hPutStrLn file (show x)
{-# INLINE hPrint #-}

atEnd :: String -> Handle -> IO Bool
atEnd location file = newBytes 1 >>= \byte -> (== 0) <$> hReadBytes location ReadAhead file byte 0 1

hIsEOF, hReady :: Handle -> IO Bool
hIsEOF = atEnd "hIsEOF"
hReady file = hWaitForInput file 0

isEOF :: IO Bool
isEOF = hIsEOF stdin

hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput file milliseconds = do
  ready <- if milliseconds < 0 then return True else hHasInput location file milliseconds
  ended <- if ready then atEnd location file else return False
  if ended then throwEndOfFile location file else return ready
  where location = "hWaitForInput"

hGetContents' :: Handle -> IO String
hGetContents' file = hGetContents file >>= \text -> text <$ evaluate (length text)

getContents' :: IO String
getContents' = hGetContents' stdin

readFile' :: FilePath -> IO String
readFile' path = withFile path ReadMode hGetContents'

hShow :: Handle -> IO String
hShow file = do
  closed <- hIsClosed file
  if closed then return "{closed}" else do
    mode <- openMode "hShow" file
    buffering <- hGetBuffering file
    return (concat ["{loc=", handleName file, ",type=", describeMode mode, ",buffering=",
      describeBuffering buffering, "}"])
  where
    describeMode mode = ["readable", "writable", "writable (append)", "read-write"] !! fromEnum mode
    describeBuffering NoBuffering = "none"
    describeBuffering LineBuffering = "line"
    describeBuffering (BlockBuffering size) = "block (" ++ maybe "8192" show size ++ ")"

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = openHandle "openBinaryFile" False path mode >>= \file -> file <$ hSetBinaryMode file True

withBinaryFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withBinaryFile path mode = bracket (openBinaryFile path mode) hClose

foreign import ccall unsafe "hs_use_default_permissions" useDefaultPermissions :: Int -> IO ()

openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  :: FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template
  | '/' `elem` template = failIO ("openTempFile: the template must not contain a path separator: " ++ template)
  | otherwise = readClock CalendarClock >>= attempt . (`mod` 1000000000)
  where
    (stem, extension) = case break (== '.') (reverse template) of
      (suffix, dot : prefix) -> (reverse prefix, dot : reverse suffix)
      _ -> (template, "")
    inFolder name = if null folder || last folder == '/' then folder ++ name else folder ++ '/' : name
    attempt number = do
      let path = inFolder (stem ++ show number ++ extension)
      fmap (path,) (openHandle "openTempFile" True path ReadWriteMode) `catchIOError` \problem ->
        if ioe_type problem == AlreadyExists then attempt (number + 1) else ioError problem {ioe_filename = Just folder}
openBinaryTempFile folder = adjusting (`hSetBinaryMode` True) . openTempFile folder
openTempFileWithDefaultPermissions folder = adjusting share . openTempFile folder
  where share file = getAttribute "openTempFile" DescriptorAttribute file >>= useDefaultPermissions
openBinaryTempFileWithDefaultPermissions folder =
  adjusting (`hSetBinaryMode` True) . openTempFileWithDefaultPermissions folder

adjusting :: (Handle -> IO ()) -> IO (FilePath, Handle) -> IO (FilePath, Handle)
adjusting adjust open = open >>= \opened -> opened <$ adjust (snd opened)
