-- Handles: modes, encodings, seeking, lazy reading, and the wording of each failure.
import Control.Exception
import Control.Monad
import System.Environment
import System.IO
import System.IO.Error

report :: IO a -> IO ()
report action = try action >>= putStrLn . either (\e -> show (e :: IOException)) (const "fine")

main :: IO ()
main = do
  getLine >>= print . length
  (,,) <$> hLookAhead stdin <*> getChar <*> isEOF >>= print
  getContents >>= print
  mapM_ report [void getLine, void (readFile "absent"), void (readFile "."), hSeek stdout AbsoluteSeek (-1) `catchIOError` const (return ())]
  let text = take 70000 (cycle "aé€😀\n")
  writeFile "text" text
  readFile "text" >>= print . (== text)
  file <- openFile "text" ReadWriteMode
  print (file, stdout)
  report (openFile "text" ReadMode)
  hGetLine file >>= putStrLn >> hTell file >>= print
  hPutStr file "b" >> hGetLine file >>= putStrLn
  hSetFileSize file 13 >> hSeek file AbsoluteSeek 0 >> replicateM 2 (try (hGetLine file)) >>= \lines' -> print (lines' :: [Either IOException String])
  report (hSeek file SeekFromEnd 0 >> hGetChar file)
  hClose file >> mapM_ report [hPutStr file "x", hFlush file, void (hIsEOF file), hClose file]
  withFile "lines" WriteMode $ \h -> hSetNewlineMode h (NewlineMode LF CRLF) >> hSetEncoding h latin1 >> hPutStr h "é\n\r" >> report (hGetChar h)
  withBinaryFile "lines" ReadMode hGetContents' >>= print
  withFile "lines" ReadMode $ \h -> hSetNewlineMode h universalNewlineMode >> hSetEncoding h char8 >> hGetContents' h >>= print
  withFile "lines" ReadMode hGetContents >>= report . evaluate . length
  readFile "lines" >>= report . evaluate . length
  report (writeFile "lines" "\xD800")
  forM_ [BlockBuffering Nothing, LineBuffering, NoBuffering] $ \mode -> do
    withFile "partial" WriteMode $ \h ->
      hSetBuffering h mode >> hPutStr h ("one\n" ++ replicate 3000 'x' ++ throw Overflow) `catch` \Overflow -> return ()
    readFile' "partial" >>= print . length
  (name, temporary) <- openTempFile "." "draft.txt"
  hGetBuffering temporary >>= \mode -> print (take 7 name, dropWhile (/= '.') (drop 2 name), mode)
  setEnv "HSC_TEST_VARIABLE" "é=1" >> getEnvironment >>= print . lookup "HSC_TEST_VARIABLE"
  unsetEnv "HSC_TEST_VARIABLE" >> report (getEnv "HSC_TEST_VARIABLE")
  withArgs ["a"] (withProgName "x/y" ((,) <$> getProgName <*> getArgs)) >>= print
  putStr "flushed before the error"
  hPutStr stdin "never"
