-- | Times of day and time zones.
module Data.Time.LocalTime
  ( TimeZone (..), timeZoneOffsetString, minutesToTimeZone, hoursToTimeZone, utc, getTimeZone, getCurrentTimeZone
  , TimeOfDay (..), midnight, midday, makeTimeOfDayValid, timeToTimeOfDay, timeOfDayToTime
  , timeToDaysAndTimeOfDay, daysAndTimeOfDayToTime, dayFractionToTimeOfDay
  , timeOfDayToDayFraction, utcToLocalTimeOfDay, localToUTCTimeOfDay
  , LocalTime (..), addLocalTime, diffLocalTime, utcToLocalTime, localTimeToUTC
  , ZonedTime (..), utcToZonedTime, zonedTimeToUTC, getZonedTime, utcToLocalZonedTime
  , timeZoneOffsetString', pastMidnight, sinceMidnight, ut1ToLocalTime, localTimeToUT1
  , CalendarDiffTime (..), calendarTimeDays, calendarTimeTime, scaleCalendarDiffTime
  ) where

import Data.Time.Internal.Clock
