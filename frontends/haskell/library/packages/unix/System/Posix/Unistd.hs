-- | Sleeping. Other threads run meanwhile.
module System.Posix.Unistd (sleep, usleep, nanosleep) where

import Control.Concurrent (threadDelay)

-- | Gives the seconds that are left, which are none.
sleep :: Int -> IO Int
sleep seconds = 0 <$ threadDelay (seconds * 1000000)

usleep :: Int -> IO ()
usleep = threadDelay

nanosleep :: Integer -> IO ()
nanosleep nanoseconds = threadDelay (fromInteger ((nanoseconds + 999) `div` 1000))
