-- The formats of time in both directions, the other calendars, and Windows paths.
import Data.Time
import Data.Time.Calendar.Easter
import Data.Time.Calendar.Julian
import Data.Time.Clock.TAI
import Data.Time.Format.ISO8601
import qualified System.FilePath.Windows as Windows

moment :: ZonedTime
moment = ZonedTime (LocalTime (fromGregorian 2021 1 3) (TimeOfDay 15 4 5.025)) (TimeZone (-330) False "XYZ")

parsed :: ParseTime t => String -> String -> Maybe t
parsed = parseTimeM True defaultTimeLocale

main :: IO ()
main = do
  let written format = formatTime defaultTimeLocale format
  putStrLn (unwords [written ['%', c] moment | c <- "zZcRTXrPpHkIlMSqQsDFxYyCBbhmdejfVGguaAwUW%"])
  putStrLn (written "%-d|%_m|%0e|%^a|%#B|%6Y|%_5j|%3Q|%-3q|%Ez|%EZ|%10A" moment)
  putStrLn (written "%w %d %D %h %H %m %M %s %S %0H %2S %ES" (1234567.89 :: NominalDiffTime))
  putStrLn (written "%y %b %B %w %d %D" (CalendarDiffDays 27 17))
  print (parsed "%G-W%V-%u" "2020-W53-7" :: Maybe Day, parsed "%Y %j" "2020 366" :: Maybe Day)
  print (parsed "%F" "2021-02-30" :: Maybe Day, parsed "%e %B %y" " 3 march 69" :: Maybe Day)
  print (parsed "%s%Q" "86400.5" :: Maybe UTCTime, parsed "%l:%M %p" "12:30 am" :: Maybe TimeOfDay)
  print (parsed rfc822DateFormat "Sun,  3 Jan 2021 15:04:05 EST" :: Maybe ZonedTime)
  print (read "2021-01-03 15:04:05.5 +0130" :: ZonedTime, read " 2021-01-03 " :: Day)
  putStrLn (unwords [iso8601Show moment, iso8601Show (zonedTimeToUTC moment), iso8601Show (CalendarDiffTime 14 90061)])
  let day = localDay (zonedTimeToLocalTime moment)
  print [formatShow (format style) day | format <- [calendarFormat, ordinalDateFormat, weekDateFormat], style <- styles]
  print (iso8601ParseM "P1Y2M3W4D" :: Maybe CalendarDiffDays, iso8601ParseM "2021-01-03T23:59:60" :: Maybe LocalTime)
  print (gregorianEaster 2024, orthodoxEaster 2024, showJulian day, diffGregorianDurationClip (addDays 400 day) day)
  print (utcToTAITime (const (Just 37)) (zonedTimeToUTC moment))
  print (map Windows.splitDrive ["C:\\a", "c:b", "\\\\host\\share\\x", "\\\\?\\UNC\\h\\s", "/a"])
  print (Windows.normalise "c:/a/./b//", "C:\\a" Windows.</> "\\b", Windows.makeValid "c:\\nul.txt\\a?b")
  print (Windows.makeRelative "C:\\Home" "c:/home/x", Windows.splitSearchPath "a;\"b c\";;d")
  where
    styles = [ExtendedFormat, BasicFormat]
