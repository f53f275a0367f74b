-- | Whom this process acts for.
module System.Posix.User (getRealUserID, getEffectiveUserID, getRealGroupID, getEffectiveGroupID) where

import System.Posix.Primitive
import System.Posix.Types

getRealUserID, getEffectiveUserID :: IO UserID
getRealUserID = identity RealUser
getEffectiveUserID = identity EffectiveUser

getRealGroupID, getEffectiveGroupID :: IO GroupID
getRealGroupID = identity RealGroup
getEffectiveGroupID = identity EffectiveGroup
