{-# LANGUAGE NoImplicitPrelude #-}

-- | Reading text. The runtime decodes a batch of code points at a time.
module Hsc.IO.Input where

import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.IO.Unsafe
import Hsc.Memory
import Hsc.Pure

data Reading = ReadAvailable | ReadToNewline | ReadDelayed | ReadAhead
  deriving (Enum)

foreign import ccall unsafe "hs_read_chars" rawReadChars :: Handle -> Bytes -> Int -> Int -> IO Int

-- | Yields how many characters it stored: none at the end of the file.
readBatch :: String -> Reading -> Bytes -> Handle -> IO Int
readBatch location reading batch =
  checked location (\file -> rawReadChars file batch (intShr (bytesLength batch) 2) (fromEnum reading))
{-# NOINLINE readBatch #-}

prependBatch :: Bytes -> Int -> String -> IO String
prependBatch !_ 0 rest = return rest
prependBatch batch count rest = do
  code <- readBytes32 batch (4 * count - 4)
  let !c = unsafeChr code
  prependBatch batch (count - 1) (c : rest)

readChar :: String -> Reading -> Handle -> IO Char
readChar location reading file = do
  batch <- newBytes 4
  count <- readBatch location reading batch file
  if count == 0 then throwEndOfFile location file else readBytes32 batch 0 >>= \code -> return $! unsafeChr code

hGetChar, hLookAhead :: Handle -> IO Char
hGetChar = readChar "hGetChar" ReadAvailable
hLookAhead = readChar "hLookAhead" ReadAhead

hGetLine :: Handle -> IO String
hGetLine file = go True 256
  where
    go :: Bool -> Int -> IO String
    go first size = do
      batch <- newBytes size
      count <- readBatch "hGetLine" ReadToNewline batch file
      if count == 0
        then if first then throwEndOfFile "hGetLine" file else return []
        else do
          final <- readBytes32 batch (4 * count - 4)
          if final == ord '\n'
            then prependBatch batch (count - 1) []
            else go False (min 8192 (8 * count + 256)) >>= prependBatch batch count
{-# NOINLINE hGetLine #-}

-- | From here on only delayed reads are allowed, and the handle closes at the end of the file.
beginDelayedReading :: Handle -> IO ()
beginDelayedReading file = setAttribute "hGetContents" StateAttribute file semiClosedState

hGetContents :: Handle -> IO String
hGetContents file = beginDelayedReading file >> newBytes 4096 >>= remainder
  where
    remainder batch = unsafeInterleaveIO $ do
      count <- readBatch "hGetContents" ReadDelayed batch file
      if count == 0 then return [] else remainder batch >>= prependBatch batch count
{-# NOINLINE hGetContents #-}
