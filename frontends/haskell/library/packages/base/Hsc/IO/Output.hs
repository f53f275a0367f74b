{-# LANGUAGE NoImplicitPrelude #-}

-- | Writing text. Characters are gathered into a batch of code points, which the runtime encodes.
module Hsc.IO.Output (hPutChar, hPutStr, hPutStrLn) where

import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.Memory
import Hsc.Pure

foreign import ccall unsafe "hs_write_mode" rawWriteMode :: Handle -> IO Int
foreign import ccall unsafe "hs_write_chars" rawWriteChars :: Handle -> Bytes -> Int -> Int -> IO Int

hPutChar :: Handle -> Char -> IO ()
hPutChar file c = do
  batch <- newBytes 4
  writeBytes32 batch 0 (ord c)
  checkedWrite "hPutChar" (rawWriteChars file batch 1 0) file

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr file = writeText file False
hPutStrLn file = writeText file True

-- | A batch starts small and grows to GHC's 2047 characters. As there, a string that fails while it
-- is being evaluated loses the batch that was being gathered.
writeText :: Handle -> Bool -> String -> IO ()
writeText !file !endsLine text = do
  mode <- checked "hPutStr" rawWriteMode file
  let !unbuffered = mode == 0
      !lineEnd = if mode == 1 then ord '\n' else -1
      gather :: Bytes -> Int -> Int -> String -> IO ()
      gather !batch !_ !count [] = do
        writeBytes32 batch (4 * count) (ord '\n')
        commit file batch (count + enumIndex endsLine) False
      gather batch room count (c : cs) = do
        writeBytes32 batch (4 * count) (ord c)
        let !filled = count + 1
        if filled < room && ord c /= lineEnd
          then gather batch room filled cs
          else if unbuffered || filled < room || room == 2047
            then commit file batch filled True >> gather batch room 0 cs
            else do
              larger <- newBytes (16 * (room + 1))
              copyByteRange batch 0 larger 0 (4 * filled)
              gather larger (4 * room + 3) filled cs
  batch <- newBytes 128
  gather batch (if unbuffered then 1 else 31) 0 text
{-# NOINLINE writeText #-}

commit :: Handle -> Bytes -> Int -> Bool -> IO ()
commit file batch count more = checkedWrite "commitBuffer" (rawWriteChars file batch count (enumIndex more)) file
