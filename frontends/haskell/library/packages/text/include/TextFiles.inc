-- Text through a handle's encoding, apart from hGetContents.

#define STRING Text
#define OPEN openFile
#include "Files.inc"

hGetLine :: Handle -> IO Text
hGetLine file = IO.hGetLine file >>= \line -> return $! pack line

getLine :: IO Text
getLine = hGetLine stdin

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr file = IO.hPutStr file . unpack
hPutStrLn file = IO.hPutStrLn file . unpack

putStrLn :: Text -> IO ()
putStrLn = hPutStrLn stdout
