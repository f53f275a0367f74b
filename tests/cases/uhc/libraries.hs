{-# LANGUAGE UHC, CPP #-}
{-# OPTIONS_UHC "--optP=-DGREETING=7" #-}
{-# EXCLUDE_IF_TARGET js jazy #-}
-- The Haskell 98 names, old-time, old-locale, UHC's macros and its primitives.
import Array
import CPUTime
import Char
import Complex
import IO
import List
import Locale
import Maybe
import Monad
import Random
import Ratio
import System
import System.Time (ClockTime (..), formatTimeDiff, noTimeDiff, normalizeTimeDiff, timeDiffToString)
import Time

foreign import prim primAddInt :: Int -> Int -> Int
foreign import prim "primCmpInteger" ordering :: Integer -> Integer -> Ordering

#if __UHC__ > 100 && defined(__UHC_TARGET_C__) + defined(__UHC_TARGET_BC__) == 1
compiler = "uhc"
#endif

leapDay :: CalendarTime
leapDay = CalendarTime 2024 February 29 13 5 9 0 Sunday 0 "CET" 3600 False

main :: IO ()
main = do
  print (compiler, GREETING, primAddInt 2 3, ordering 2 1)
  print (sort (nub "banana") \\ "a", map toUpper "up", catMaybes [Just 1, Nothing], 3 % 6, magnitude (3 :+ 4))
  print (listArray (0, 2) "abc" ! 1, inRange (1, 3) 2, fst (randomR (5, 5) (mkStdGen 1)) :: Int, cpuTimePrecision > 0)
  getArgs >>= \arguments -> when (null arguments) (hPutStrLn stdout "no arguments")
  try (readFile "/no/such/file") >>= print . either isDoesNotExistError (const False)
  bracket_ (return "released") putStrLn (ioError (userError "raised")) `catch` (putStrLn . ioeGetErrorString)
  let moment = toClockTime leapDay
      later = addToClockTime noTimeDiff { tdYear = 1, tdHour = 30 } moment
  print (case moment of TOD seconds _ -> seconds, toUTCTime moment)
  putStrLn (calendarTimeToString (toUTCTime later))
  putStrLn (formatCalendarTime defaultTimeLocale "%A %B %d %j %y %I%p %R %U %W %V %u %s %%" (toUTCTime moment))
  let apart = normalizeTimeDiff (diffClockTimes later moment)
  print apart
  putStrLn (timeDiffToString apart ++ formatTimeDiff defaultTimeLocale " %H:%M" apart)
  now <- getClockTime
  local <- toCalendarTime now
  print (now > moment, toClockTime local == now)
