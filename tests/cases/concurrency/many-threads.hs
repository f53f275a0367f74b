-- Far more threads than stacks. They block at different depths, within handlers, holding young and old data.
import Control.Concurrent
import Control.Exception
import Control.Monad

-- | Passes a number on from the bottom of a recursion, and once more on the way back up.
relay :: MVar Int -> MVar Int -> Int -> IO [Int]
relay from to depth = descend depth
  where
    pass = takeMVar from >>= \n -> n <$ (putMVar to $! n + 1)
    descend 0 = replicateM 2 pass
    descend level = do
      let kept = length (show (level * depth))
      below <- kept `seq` descend (level - 1)
      extra <- if level == depth then pass else return 0
      return $! strictly (map (+ (kept + extra)) below)
    strictly numbers = sum numbers `seq` numbers

main :: IO ()
main = do
  let count = 700
  boxes <- replicateM (count + 1) newEmptyMVar
  results <- forM (zip3 [1 ..] boxes (drop 1 boxes)) $ \(number, from, to) -> do
    result <- newEmptyMVar
    let depth = if number `mod` 97 == 0 then 6000 else 1 + number `mod` 40
    _ <- forkIO ((relay from to depth >>= throwIO . ErrorCall . show . sum) `catch` \(ErrorCall text) -> putMVar result text)
    return result
  forM_ [0, 1000, 2000] $ \start -> putMVar (head boxes) start >> takeMVar (last boxes) >>= print
  mapM takeMVar results >>= print . sum . map (read :: String -> Int)

  never <- newEmptyMVar :: IO (MVar ())
  ended <- newChan
  sleepers <- forM [1 .. 500 :: Int] $ \number -> do
    ready <- newEmptyMVar
    thread <- forkIO ((putMVar ready () >> takeMVar never) `finally` writeChan ended number)
    thread <$ takeMVar ready
  mapM_ killThread sleepers
  replicateM 500 (readChan ended) >>= print . sum
  putMVar never ()
