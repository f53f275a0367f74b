-- | The system's clocks.
module Hsc.Clock (Clock (..), readClock) where

data Clock = CalendarClock | SteadyClock | ProcessorClock
  deriving (Enum)

foreign import ccall unsafe "hs_clock" rawClock :: Int -> IO Int

-- | In nanoseconds.
readClock :: Clock -> IO Int
readClock = rawClock . fromEnum
