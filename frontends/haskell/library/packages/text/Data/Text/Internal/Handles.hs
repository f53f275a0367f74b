-- | Strict text to and from handles. Where a handle's bytes are a text's own, they are copied as they are.
module Data.Text.Internal.Handles (hPutStr, hPutStrLn, hGetLine, hGetChunk, hGetChunks) where

import Control.Monad (replicateM)
import qualified Data.ByteString.Internal.Handles as Bytes
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.ByteString.Internal.Utf8
import Data.String (fromString)
import Data.Text.Internal.Type
import Hsc.IO.Binary
import Hsc.IO.Error
import Hsc.IO.Handle
import qualified System.IO as IO
import System.IO.Unsafe (unsafeInterleaveIO)

-- | Takes the first action if the handle has UTF-8, which is encoding 0, and leaves newlines alone.
ifPlain :: String -> HandleAttribute -> Handle -> IO a -> IO a -> IO a
ifPlain location newlines file plain translated = do
  encoding <- getAttribute location EncodingAttribute file
  translates <- getAttribute location newlines file
  if encoding == 0 && translates == 0 then plain else translated

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr file text@(Text slice) =
  ifPlain "hPutStr" OutputCrlfAttribute file (inC (hWriteBytes "hPutStr" file) slice)
    (IO.hPutStr file (characters text))
hPutStrLn file text = hPutStr file (text <> fromString "\n")

validated :: String -> Handle -> Slice -> IO Text
validated location file slice
  | validPrefix slice == size slice = return (Text slice)
  | otherwise = ioError (IOError (Just file) InvalidArgument location "invalid byte sequence" Nothing name)
  where name = Just (handleName file)

hGetLine :: Handle -> IO Text
hGetLine file = ifPlain "hGetLine" InputCrlfAttribute file
  (Bytes.readLine "hGetLine" file >>= \(ByteString slice) -> validated "hGetLine" file slice)
  (IO.hGetLine file >>= \line -> return $! fromString line)

-- | One read, and then as many bytes as its last character lacks.
readWhole :: String -> Reading -> Handle -> IO Text
readWhole location reading file = next Bytes.chunkSize >>= complete
  where
    next = Bytes.readChunk location reading file
    complete slice
      | unfinishedSize slice == 0 = validated location file slice
      | otherwise =
        next 1 >>= \more -> if size more == 0 then validated location file slice else complete (slice <> more)

-- | It is empty at the end of the file.
hGetChunk :: Handle -> IO Text
hGetChunk file = ifPlain "hGetChunk" InputCrlfAttribute file (readWhole "hGetChunk" ReadAvailable file) $
  IO.hIsEOF file >>= \isAtEnd -> fromString <$> replicateM (fromEnum (not isAtEnd)) (IO.hGetChar file)

-- | Reads each chunk when it is needed. None waits for more than a line, so a program can answer each as it comes.
hGetChunks :: Handle -> IO [Text]
hGetChunks file = ifPlain "hGetContents" InputCrlfAttribute file
  (beginDelayedReading file >> remainder)
  (byLines <$> IO.hGetContents file)
  where
    remainder = unsafeInterleaveIO $ readWhole "hGetContents" ReadDelayed file >>= \text ->
      if text == mempty then return [] else (text :) <$> remainder
    byLines [] = []
    byLines text = fromString (take count text) : byLines (drop count text)
      where count = 1 + length (takeWhile (/= '\n') (take 4095 text))
