-- | What the modules of this package share. Each call takes the location for its errors.
module System.Posix.Primitive (Bytes, Target (..), Identity (..), call, call_, onTarget, identity) where

import Control.Monad (void)
import Hsc.IO.Error (checkedSystemCall)
import Hsc.Memory (newBytes)
import Hsc.Prim (Bytes)
import System.Directory.Primitive (onPath)
import System.Posix.Types (Fd)

-- | A file, by a path whose last link is followed, by one whose last link is not, or by a descriptor.
data Target = Path FilePath | LinkItself FilePath | Descriptor Fd

-- | In the order of the runtime's posix.c.
data Identity = Process | ParentProcess | ProcessGroup | RealUser | EffectiveUser | RealGroup | EffectiveGroup
  deriving (Enum)

foreign import ccall unsafe "hs_posix_identity" rawIdentity :: Int -> IO Int

call :: Num a => String -> IO Int -> IO a
call location = fmap fromIntegral . checkedSystemCall location Nothing

call_ :: String -> IO Int -> IO ()
call_ location = void . checkedSystemCall location Nothing

-- | The call gets a path and a descriptor, which is -1 for a 'Path' and -2 for a 'LinkItself'.
onTarget :: String -> (Bytes -> Int -> IO Int) -> Target -> IO Int
onTarget location raw target = case target of
  Path path -> onPath location (`raw` (-1)) path
  LinkItself path -> onPath location (`raw` (-2)) path
  Descriptor fd -> newBytes 1 >>= \unused -> call location (raw unused (if fd < 0 then closed else fromIntegral fd))
  where closed = 0x7fffffff

identity :: Num a => Identity -> IO a
identity = fmap fromIntegral . rawIdentity . fromEnum
