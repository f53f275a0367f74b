-- | Universal time.
module Data.Time.Clock
  ( UTCTime (..), getCurrentTime, DiffTime, secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds
  , NominalDiffTime, secondsToNominalDiffTime, nominalDiffTimeToSeconds, nominalDay, addUTCTime, diffUTCTime
  , UniversalTime (..), getTime_resolution
  ) where

import Data.Time.Internal.Clock
