-- | The system's clock, in whole seconds and nanoseconds since 1970.
module Data.Time.Clock.System
  ( SystemTime (..), getSystemTime, systemToUTCTime, utcToSystemTime, systemEpochDay, systemToTAITime
  , truncateSystemTimeLeapSecond
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Int (Int64)
import Data.Time.Clock.TAI
import Data.Time.Internal.Clock
import Data.Time.Internal.Day
import Data.Word (Word32)

-- | During a leap second, the nanoseconds exceed a second.
data SystemTime = MkSystemTime {systemSeconds :: !Int64, systemNanoseconds :: !Word32}
  deriving (Eq, Ord, Show)

instance NFData SystemTime where rnf = rwhnf

truncateSystemTimeLeapSecond :: SystemTime -> SystemTime
truncateSystemTimeLeapSecond time = time {systemNanoseconds = min 999999999 (systemNanoseconds time)}

systemToTAITime :: SystemTime -> AbsoluteTime
systemToTAITime (MkSystemTime seconds nanoseconds) =
  addAbsoluteTime (fromIntegral seconds + fromIntegral nanoseconds / 1e9) (taiNominalDayStart epoch)

systemEpochDay :: Day
systemEpochDay = epoch

getSystemTime :: IO SystemTime
getSystemTime = utcToSystemTime <$> getCurrentTime

systemToUTCTime :: SystemTime -> UTCTime
systemToUTCTime (MkSystemTime seconds nanoseconds) =
  UTCTime (addDays days epoch) (fromInteger rest + picosecondsToDiffTime (1000 * toInteger nanoseconds))
  where (days, rest) = toInteger seconds `divMod` 86400

utcToSystemTime :: UTCTime -> SystemTime
utcToSystemTime (UTCTime day time) =
  MkSystemTime (fromInteger (86400 * diffDays day epoch + whole)) (floor ((time - fromInteger whole) * 1e9))
  where whole = min 86399 (floor time)
