-- Folders, paths, child processes, calendars and pseudo-random numbers.
import Control.Exception
import Data.List (sort)
import Data.Time
import System.Directory
import System.FilePath
import System.IO.Error
import System.Process
import System.Random

main :: IO ()
main = do
  print (splitExtensions "a.b/c.tar.gz", normalise "./a//b/.", makeRelative "/a" "/a/b", "a" </> "/b" -<.> "c", splitDirectories "/a//b/")
  createDirectoryIfMissing True "top/a/b" >> writeFile "top/é" "12345" >> copyFile "top/é" "top/a/copy" >> createDirectoryLink "a" "top/link"
  listDirectory "top" >>= print . sort
  (,) <$> getFileSize "top/link/copy" <*> (takeFileName <$> canonicalizePath "top/link") >>= print
  mapM_ (\action -> tryIOError action >>= print) [createDirectory "top", removeDirectory "top", renameFile "top/a" "b"]
  let moment = UTCTime (fromGregorian 2024 2 29) 45296.5
  setModificationTime "top/é" moment >> getModificationTime "top/é" >>= print
  readCreateProcessWithExitCode (shell "cat copy; echo $WORD >&2; exit 4") {cwd = Just "top/a", env = Just [("WORD", "x y")]} "" >>= print
  readProcess "cat" [] (replicate 300000 'x') >>= print . length
  try (callProcess "false" ["a b"]) >>= \result -> print (result :: Either IOException ())
  tryIOError (callProcess "./absent" []) >>= print . either isDoesNotExistError (const False)
  removeDirectoryRecursive "top" >> doesPathExist "top" >>= print
  print (addGregorianYearsClip 1 (utctDay moment), diffUTCTime moment (UTCTime (fromGregorian 1900 1 1) 0), utcToZonedTime (hoursToTimeZone (-13)) moment)
  putStrLn (formatTime defaultTimeLocale "%c|%F %T%Q|%j %U %V %u|%-d %B %y %l%P|%s|%z" moment)
  print (map (parseTimeM True defaultTimeLocale "%d %b %Y %H:%M %z") ["01 Mar 2021 00:30 +0100", "29 Feb 2021 00:00 +0000"] :: [Maybe UTCTime])
  let (left, right) = split (mkStdGen 42)
  print (take 5 (randomRs (1, 6 :: Int) left), take 3 (randomRs ('a', 'z') right), fst (randomR (0, 10 ^ 30 :: Integer) left), fst (random right :: (Double, StdGen)))
