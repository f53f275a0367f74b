-- | Writing and reading times by formats in the manner of strftime.
module Data.Time.Format
  ( FormatTime, formatTime, ParseTime, parseTimeM, parseTimeMultipleM, parseTimeOrError, readSTime, readPTime
  , TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat
  ) where

import Data.Time.Internal.Locale
import Data.Time.Internal.Parse
import Data.Time.Internal.Write
