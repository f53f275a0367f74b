-- Exceptions, masking, references, dynamic types, foreign memory, finalizers and printf.
import Control.Exception
import Control.Monad
import Control.Monad.ST
import qualified Control.Monad.ST.Lazy as Lazy
import Data.Dynamic
import Data.IORef
import Data.Int
import Data.STRef
import qualified Data.STRef.Lazy as Lazy
import Data.Typeable
import Foreign
import Foreign.C
import qualified Foreign.Concurrent as Concurrent
import System.Exit
import System.IO (fixIO)
import System.Mem
import System.Mem.Weak
import Text.Printf

caught :: IO a -> IO ()
caught action = try action >>= putStrLn . either (\e -> takeWhile (/= '\n') (show (e :: SomeException))) (const "none")

main :: IO ()
main = do
  mapM_ caught [evaluate (1 `div` 0), throwIO ThreadKilled, exitWith (ExitFailure 0), fail "no", fixIO evaluate, error "plain"]
  error "located" `catch` \e@(ErrorCall message) -> print (message, length (lines (show e)))
  let state = getMaskingState >>= print
  bracket state (const state) (const (state >> throwIO Overflow)) `catches` [Handler (\ExitSuccess -> return ()), Handler (\Overflow -> state)]
  uninterruptibleMask_ (mask (\restore -> restore state)) >> state
  print (runST (newSTRef 1 >>= \r -> mapM_ (modifySTRef' r . (*)) [1 .. 20] >> readSTRef r))
  print (take 4 (Lazy.runST (Lazy.newSTRef 0 >>= \r -> sequence (repeat (Lazy.modifySTRef r (+ 2) >> Lazy.readSTRef r)))))
  print (typeOf (Just [("", not)]), cast 'x' :: Maybe Int, fromDynamic (toDyn not `dynApp` toDyn True) :: Maybe Bool)
  withArray [-1, 2 :: Int16] (peekArray 4 . castPtr) >>= \bytes -> print (sum bytes :: Word8, length bytes)
  withCStringLen "é€" (\text -> (snd text,) <$> peekCStringLen text) >>= print
  newStablePtr succ >>= deRefStablePtr >>= \f -> print (f 'a')
  print (errnoToIOError "here" eACCES Nothing (Just "path"))
  owner <- mallocBytes 8 >>= newForeignPtr finalizerFree
  withForeignPtr owner (\p -> poke p (2.5 :: Double) >> peek p) >>= print >> finalizeForeignPtr owner
  Concurrent.newForeignPtr nullPtr (putStrLn "finalized") >>= replicateM_ 2 . finalizeForeignPtr
  reference <- newIORef "alive"
  weak <- mkWeakIORef reference (return ())
  performGC >> deRefWeak weak >>= mapM readIORef >>= print
  atomicModifyIORef' reference (\text -> ("", length text)) >>= print
  performGC >> deRefWeak weak >>= print . null
  printf "[%5d|%-5d|%+.3d|%#x|%#o|%08b|%u|%*d|%c]\n" (-4 :: Int) (4 :: Int) (4 :: Int) (255 :: Int) (8 :: Int) (5 :: Int) (-1 :: Int8) (-3 :: Int) (1 :: Int) 'é'
  printf "[%.2f|%08.1f|%e|%g|%g|%.2g|%6.2s|%%]\n" (2.675 :: Double) (-1 :: Double) (1234.5 :: Double) (0.5 :: Double) (1e9 :: Double) (0.01 :: Double) "abc"
  mapM_ (caught . evaluate . length) [printf "%d" :: String, printf "" 'x', printf "%d" "text", printf "%x" (-1 :: Integer), printf "%#x|%.0d" (0 :: Int) (0 :: Int)]
  printf "%#x|%.0d|%#o\n" (0 :: Int) (0 :: Int) (0 :: Int)
  printf "%#07X|%#.5o|%hhx|%.*f\n" (300 :: Int) (300 :: Int) (-5 :: Int) (-1 :: Int) (pi :: Double)
  putStr "last" >> exitWith (ExitFailure 3)
