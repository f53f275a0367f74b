-- | Messages on the error stream from anywhere, for debugging.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceWith, traceShowWith, traceStack, traceIO, traceM, traceShowM
  , traceEvent, traceEventIO, traceMarker, traceMarkerIO, traceEventWith, flushEventLog, putTraceMsg
  ) where

import Hsc.Exception.Handling (evaluate)
import Hsc.IO.Handle (stderr)
import Hsc.IO.Output
import Hsc.IO.Unsafe

-- | Traces within the message come out before it.
traceIO, putTraceMsg :: String -> IO ()
putTraceMsg = traceIO
traceIO message = evaluate (foldr seq () message) >> hPutStrLn stderr message

trace, traceStack, traceEvent, traceMarker :: String -> a -> a
trace message x = unsafePerformIO (traceIO message >> return x)
{-# NOINLINE trace #-}
traceStack = trace
traceEvent _ x = x
traceMarker _ x = x

traceId :: String -> String
traceId = traceWith id

traceShow :: Show a => a -> b -> b
traceShow = trace . show

traceShowId :: Show a => a -> a
traceShowId = traceWith show

traceWith :: (a -> String) -> a -> a
traceWith describe x = trace (describe x) x

traceShowWith :: Show b => (a -> b) -> a -> a
traceShowWith f = traceWith (show . f)

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM = traceM . show

-- | There is no event log, so events and markers go nowhere.
traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO _ = return ()
traceMarkerIO _ = return ()

traceEventWith :: (a -> String) -> a -> a
traceEventWith _ x = x

flushEventLog :: IO ()
flushEventLog = return ()
