{-# LANGUAGE AllowAmbiguousTypes #-}

-- | Dates and times in the extended formats of ISO 8601.
module Data.Time.Format.ISO8601 (ISO8601, iso8601Show, iso8601ParseM) where

import Data.Time

class (FormatTime t, ParseTime t) => ISO8601 t where
  formatOf :: String

instance ISO8601 Day where formatOf = "%0Y-%m-%d"
instance ISO8601 TimeOfDay where formatOf = "%T%Q"
instance ISO8601 TimeZone where formatOf = "%Ez"
instance ISO8601 LocalTime where formatOf = formatOf @Day ++ 'T' : formatOf @TimeOfDay
instance ISO8601 ZonedTime where formatOf = formatOf @LocalTime ++ formatOf @TimeZone
instance ISO8601 UTCTime where formatOf = formatOf @LocalTime ++ "Z"

iso8601Show :: forall t. ISO8601 t => t -> String
iso8601Show = formatTime defaultTimeLocale (formatOf @t)

iso8601ParseM :: forall m t. (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM = parseTimeM False defaultTimeLocale (formatOf @t)
