-- Flow analysis knows that `done` can only be (), yet it must stay a selector thunk, or it keeps the whole list.
copy :: [Int] -> ([Int], ())
copy [] = ([], ())
copy (x : xs) = (x : rest, done) where (rest, done) = copy xs
{-# NOINLINE copy #-}

main :: IO ()
main = do
  let (numbers, done) = copy [1 .. 5000000]
  print (sum numbers)
  done `seq` putStrLn "done"
