{-# LANGUAGE Strict, TupleSections #-}

import Control.Exception

data Box = Box Int ~Int

forced :: a -> IO ()
forced ~value = try (evaluate value) >>= putStr . either (\(ErrorCall _) -> "!") (const ".")

main :: IO ()
main = do
  forced ((\_ -> ()) undefined)
  forced ((\ ~_ -> ()) undefined)
  forced (let unused = undefined :: Int in ())
  forced (let ~unused = undefined :: Int in ())
  forced (Box undefined 1)
  forced (Box 1 undefined)
  forced (case (undefined, 1) of (_, _) -> ())
  forced (((), ) undefined)
  putStrLn ""
