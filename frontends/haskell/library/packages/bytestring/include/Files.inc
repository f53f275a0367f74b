-- Files and the standard streams, from the includer's hGetContents and hPutStr.

getContents :: IO STRING
getContents = hGetContents stdin

putStr :: STRING -> IO ()
putStr = hPutStr stdout

interact :: (STRING -> STRING) -> IO ()
interact f = getContents >>= putStr . f

readFile :: FilePath -> IO STRING
readFile path = OPEN path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> STRING -> IO ()
writeFile path string = bracket (OPEN path WriteMode) hClose (`hPutStr` string)
appendFile path string = bracket (OPEN path AppendMode) hClose (`hPutStr` string)
