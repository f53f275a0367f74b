{-# LANGUAGE NoImplicitPrelude #-}

-- | What can be asked of a handle and set on it: state, buffering, encoding, newlines and position.
module Hsc.IO.Settings where

import Hsc.IO.Encoding
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.Ix
import Hsc.Pure

handleState :: Handle -> IO Int
handleState = getAttribute "hIsOpen" StateAttribute

getFlag :: String -> HandleAttribute -> Handle -> IO Bool
getFlag location attribute = fmap (/= 0) . getAttribute location attribute

-- | Fails unless the handle is open.
openMode :: String -> Handle -> IO IOMode
openMode location file = getAttribute location BufferingAttribute file >> fmap toEnum (handleState file)

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen = fmap (< semiClosedState) . handleState
hIsClosed = fmap (== closedState) . handleState
hIsReadable = fmap (`elem` [ReadMode, ReadWriteMode]) . openMode "hIsReadable"
hIsWritable = fmap (/= ReadMode) . openMode "hIsWritable"
hIsSeekable file = do
  mode <- openMode "hIsSeekable" file
  fmap (&& mode /= AppendMode) (getFlag "hIsSeekable" SeekableAttribute file)
hIsTerminalDevice = getFlag "hIsTerminalDevice" TerminalAttribute
hGetEcho = getFlag "hGetEcho" EchoAttribute

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho file = setAttribute "hSetEcho" EchoAttribute file . fromEnum

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Read, Show)

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering file mode = case mode of
  NoBuffering -> set 0
  LineBuffering -> set 1
  BlockBuffering Nothing -> set 2
  BlockBuffering (Just size)
    | size > 0 -> set (2 + min size (maxBound - 2))
    | otherwise -> ioError (illegalBufferSize "hSetBuffering" file size) {ioe_filename = Just (handleName file)}
  where set = setAttribute "hSetBuffering" BufferingAttribute file

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering = fmap decode . getAttribute "hGetBuffering" BufferingAttribute
  where
    decode 0 = NoBuffering
    decode 1 = LineBuffering
    decode 2 = BlockBuffering Nothing
    decode code = BlockBuffering (Just (code - 2))

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding file = setAttribute "hSetEncoding" EncodingAttribute file . encodingNumber

hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding = fmap decode . getAttribute "hGetEncoding" EncodingAttribute
  where decode number = if number == fromEnum Binary then Nothing else Just (numberedEncoding number)

hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode file binary = do
  setAttribute "hSetBinaryMode" EncodingAttribute file (fromEnum (if binary then Binary else Utf8))
  hSetNewlineMode file noNewlineTranslation

data Newline = LF | CRLF
  deriving (Eq, Ord, Read, Show)

data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Read, Show)

nativeNewline :: Newline
nativeNewline = LF

noNewlineTranslation, universalNewlineMode, nativeNewlineMode :: NewlineMode
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline
nativeNewlineMode = NewlineMode nativeNewline nativeNewline

hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode file (NewlineMode input output) = set InputCrlfAttribute input >> set OutputCrlfAttribute output
  where set attribute newline = setAttribute "hSetNewlineMode" attribute file (fromEnum (newline == CRLF))

data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Enum, Ix, Read, Show)

data HandlePosn = HandlePosn Handle Integer
  deriving (Eq)

instance Show HandlePosn where
  showsPrec _ (HandlePosn file position) = shows file . showString " at position " . shows position

foreign import ccall unsafe "hs_seek" rawSeek :: Handle -> Int -> Int -> IO Int

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek file origin offset = void (checked "hSeek" (\_ -> rawSeek file (fromEnum origin) (fromInteger offset)) file)

hTell, hFileSize :: Handle -> IO Integer
hTell = fmap toInteger . getAttribute "hGetPosn" PositionAttribute
hFileSize = fmap toInteger . getAttribute "hFileSize" SizeAttribute

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize file = setAttribute "hSetFileSize" SizeAttribute file . fromInteger

hGetPosn :: Handle -> IO HandlePosn
hGetPosn file = fmap (HandlePosn file) (hTell file)

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn file position) = hSeek file AbsoluteSeek position
