-- A program's own module is not taken for one of the library's internal ones, whatever it is called.
import Hsc.Own qualified as Own

main :: IO ()
main = do
  print (Own.append 2 3, [1 :: Int] ++ [2])
  putStrLn (case () of _ | Own.otherwise -> "taken" | True -> "skipped")
