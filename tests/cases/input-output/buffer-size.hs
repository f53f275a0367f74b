import Control.Exception (IOException, handle)
import Foreign.Ptr (nullPtr)
import System.IO

-- As in GHC, only the first names its file.
main :: IO ()
main = mapM_ (handle report) [hSetBuffering stdout (BlockBuffering (Just (-1))), hPutBuf stdout nullPtr (-1)]

report :: IOException -> IO ()
report = print
