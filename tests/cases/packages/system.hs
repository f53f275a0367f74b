-- Folders, paths, child processes, calendars and pseudo-random numbers.
import Control.Exception
import Control.Monad.State.Strict (State)
import Data.List (sort)
import Data.Time
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Clock.System
import Data.Time.Format.ISO8601
import System.Directory
import System.FilePath
import System.IO (hGetLine, hIsOpen)
import System.IO.Error
import System.Process
import System.Random.Stateful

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
  print (runStateGen_ left (\g -> (,,) <$> uniformRM (-9, 9 :: Int) g <*> (uniformListM 3 g :: State StdGen [Bool]) <*> uniformDouble01M g), fst (genByteString 11 right))
  withMutableGen (IOGen right) (\g -> (,) <$> uniformRM ('a', 'z') g <*> uniformWord32R 1000 g) >>= print
  print (runSTGen_ left (uniformRM (0, 2 ^ 70 :: Integer)))
  let days = [fromGregorian 2023 1 31, utctDay moment, fromGregorian 2024 3 30]
  print [(diffGregorianDurationClip a b, diffGregorianDurationRollOver a b) | a <- days, b <- days, a /= b]
  print [(showWeekDate day, showOrdinalDate day, mondayStartWeek day, sundayStartWeek day) | day <- days]
  print (fromWeekDateValid 2023 53 1, fromOrdinalDateValid 2024 366, utcToSystemTime moment, utcToLocalTimeOfDay (hoursToTimeZone 13) midday)
  print (iso8601Show moment, iso8601Show (utcToZonedTime (minutesToTimeZone (-90)) moment), iso8601ParseM (iso8601Show moment) == Just moment, read (show moment) == moment)
  (from, to) <- createPipe
  (_, _, _, child) <- createProcess_ "test" (shell "echo $$") {std_out = UseHandle to}
  (,) <$> getPid child <*> (read <$> hGetLine from) >>= \(known, said) -> print (known == Just said)
  (,,) <$> waitForProcess child <*> getPid child <*> hIsOpen to >>= print
