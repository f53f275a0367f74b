-- What follows from the includer's hGetLine, hGetContents, hPutStr and hPutStrLn.

#define STRING Text
#define OPEN openFile
#include "Files.inc"

getLine :: IO Text
getLine = hGetLine stdin

putStrLn :: Text -> IO ()
putStrLn = hPutStrLn stdout
