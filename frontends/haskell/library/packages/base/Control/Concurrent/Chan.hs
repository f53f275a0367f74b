-- | Unbounded channels between threads.
module Control.Concurrent.Chan (Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan) where

import Control.Concurrent.MVar
import Hsc.Exception.Handling (mask_)
import Hsc.IO.Unsafe

-- | The ends of a stream: its first unread link, and its last, which is empty.
data Chan a = Chan !(MVar (Link a)) !(MVar (Link a))
  deriving (Eq)

newtype Link a = Link (MVar (a, Link a))

newChan :: IO (Chan a)
newChan = newEmptyMVar >>= \hole -> Chan <$> newMVar (Link hole) <*> newMVar (Link hole)

writeChan :: Chan a -> a -> IO ()
writeChan (Chan _ back) x = mask_ $ do
  next <- Link <$> newEmptyMVar
  Link hole <- takeMVar back
  putMVar hole (x, next)
  putMVar back next

readChan :: Chan a -> IO a
readChan (Chan front _) = modifyMVarMasked front (\(Link link) -> readMVar link >>= \(x, next) -> return (next, x))

dupChan :: Chan a -> IO (Chan a)
dupChan (Chan _ back) = (`Chan` back) <$> (readMVar back >>= newMVar)

getChanContents :: Chan a -> IO [a]
getChanContents channel = unsafeInterleaveIO ((:) <$> readChan channel <*> getChanContents channel)

writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan = mapM_ . writeChan
