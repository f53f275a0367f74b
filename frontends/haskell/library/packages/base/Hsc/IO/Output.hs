{-# LANGUAGE NoImplicitPrelude #-}

-- | Writing text. Characters are gathered into a batch of code points, which the runtime encodes.
module Hsc.IO.Output (hPutChar, hPutStr, hPutStrLn) where

import Hsc.Exception.Handling (withoutPreemption)
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.Memory
import Hsc.Pure
import Hsc.Spelling

foreign import ccall unsafe "hs_write_mode" rawWriteMode :: Handle -> IO Int
foreign import ccall unsafe "hs_write_chars" rawWriteChars :: Handle -> Bytes -> Int -> Int -> IO Int

hPutChar :: Handle -> Char -> IO ()
hPutChar file c = do
  batch <- newBytes 4
  writeBytes32 batch 0 (ord c)
  checkedWrite "hPutChar" (rawWriteChars file batch 1 0) file

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr file text = gathered file text >>= finishBatch 0
hPutStrLn file text = gathered file text >>= finishBatch 1
{-# INLINE hPutStr #-}
{-# INLINE hPutStrLn #-}

-- | Code points, and after them some fields. As in GHC, it holds at most 2047 characters and a newline, and a string
-- that fails while it is being evaluated loses them.
newtype Batch = Batch Bytes

-- | The mode is the handle's buffering: none, by line or by block.
data Field = HandleField | ModeField | CountField

capacity :: Int
capacity = 2048

readField :: Batch -> Field -> IO Int
readField (Batch bytes) field = readBytes64 bytes (4 * capacity + 8 * enumIndex field)

writeField :: Batch -> Field -> Int -> IO ()
writeField (Batch bytes) field = writeBytes64 bytes (4 * capacity + 8 * enumIndex field)

writeCode :: Batch -> Int -> Int -> IO ()
writeCode (Batch bytes) at = writeBytes32 bytes (4 * at)

-- | It is away while in use, since evaluating a string may write another, or let another thread run.
spareBatch :: Cell (Maybe Batch)
spareBatch = runIO (newCell Nothing)
{-# NOINLINE spareBatch #-}

gathered :: Handle -> String -> IO Batch
gathered file text = startBatch file >>= \ !batch -> case spelling of
  Spelling pieces ->
    let before put piece rest = put batch piece >> rest
        speller = Speller (before gatherChar) (before gatherString) (before gatherInt) (before gatherInteger)
     in pieces speller (return batch)
  -- Outside the action, where the string's producer is.
  where spelling = spellingOf text
{-# INLINE gathered #-}

startBatch :: Handle -> IO Batch
startBatch file@(Handle number) = do
  mode <- checked "hPutStr" rawWriteMode file
  let !cell = spareBatch
  spare <- withoutPreemption (readCell cell <* writeCell cell Nothing)
  !batch <- maybe (Batch <$> newBytes (4 * capacity + 24)) return spare
  writeField batch HandleField number
  writeField batch ModeField mode
  writeField batch CountField 0
  return batch
{-# NOINLINE startBatch #-}

-- | Adds no newline or one.
finishBatch :: Int -> Batch -> IO ()
finishBatch !newlines !batch = do
  count <- readField batch CountField
  writeCode batch count (ord '\n')
  commit batch (count + newlines) False
  writeCell spareBatch (Just batch)
{-# NOINLINE finishBatch #-}

commit :: Batch -> Int -> Bool -> IO ()
commit batch@(Batch !bytes) !count !more = readField batch HandleField >>= \number ->
  checkedWrite "commitBuffer" (rawWriteChars (Handle number) bytes count (enumIndex more)) (Handle number)
{-# NOINLINE commit #-}

-- | The count at which a batch is committed.
limitIn :: Int -> Int
limitIn mode = if mode == 0 then 1 else capacity - 1

gatherChar :: Batch -> Char -> IO ()
gatherChar batch !c = gatherString batch [c]

gatherString :: Batch -> String -> IO ()
gatherString !batch text = do
  mode <- readField batch ModeField
  let !limit = limitIn mode
      go !count [] = writeField batch CountField count
      go count (c : cs) = do
        writeCode batch count (ord c)
        if count + 1 < limit && (c /= '\n' || mode /= 1) then go (count + 1) cs
        else commit batch (count + 1) True >> go 0 cs
  readField batch CountField >>= \count -> go count text
{-# NOINLINE gatherString #-}

gatherInt :: Batch -> Int -> IO ()
gatherInt !batch !n = do
  start <- readField batch CountField
  mode <- readField batch ModeField
  let !end = start + width 1 10
  if n < 0 || end >= limitIn mode then gatherString batch (showsInt n []) else do
    writeDigits (end - 1) n
    writeField batch CountField end
  where
    width :: Int -> Int -> Int
    width !digits !power = if n < power || digits == 19 then digits else width (digits + 1) (10 * power)
    writeDigits !at m = do
      let !higher = wordToInt (wordQuot (intToWord m) 10)
      writeCode batch at (ord '0' + m - 10 * higher)
      when (higher > 0) (writeDigits (at - 1) higher)
{-# NOINLINE gatherInt #-}

gatherInteger :: Batch -> Integer -> IO ()
gatherInteger batch n =
  if integerIsSmall n then gatherInt batch (integerToInt n) else gatherString batch (showsInteger n [])
{-# NOINLINE gatherInteger #-}
