{-# LANGUAGE BlockArguments, DuplicateRecordFields, ImplicitParams, LambdaCase, MultiWayIf, NamedFieldPuns #-}
{-# LANGUAGE NPlusKPatterns, ParallelListComp, PatternSynonyms, RecordWildCards, RecursiveDo, TupleSections #-}
{-# LANGUAGE UnboxedTuples, UnicodeSyntax, ViewPatterns #-}

-- The forms that the renamer writes out.
import Data.IORef

data Point = Point {x :: Int, y :: Int} deriving (Show)

data Named = Named {x :: Char, name :: String} deriving (Show)

data Node = Node Int (IORef Node)

pattern Pair :: a -> b -> (a, b)
pattern Pair {left, right} = (left, right)

pattern a :> rest <- (reverse -> a : (reverse -> rest))
  where
    a :> rest = rest ++ [a]

infixr 5 :>

Point {y = topLevel} = Point 1 2

flipped ∷ Point → Point
flipped Point {x = y, y = x} = Point {..}

total :: Point -> Int
total point = x + y where Point {..} = point

applied :: (Int -> Int) -> Int -> Int
applied f (f -> n + 1) = n
applied _ _ = -1

halves :: Int -> (# Int, Int #)
halves n = (# n `div` 2, n - n `div` 2 #)

scaled :: Int
scaled = ?factor * 2 where ?factor = 21

(f `after` g) v = f (g v)

main :: IO ()
main = do
  print (flipped (Point 1 2), total (Point 3 4), topLevel)
  print ((Named 'a' "n") {x = 'b', name = "m"}, (\Named {x} -> x) (Named 'c' ""))
  print (left (Pair 'l' 'r'), right ('l', 'r'), 1 :> 2 :> [3], case "abc" of c :> rest -> (c, rest))
  print (map (,'t',) [1, 2] <*> [True], applied (* 2) 4, applied negate 4, scaled, (succ `after` (* 2)) 4)
  print [(a, b, c) | a <- [1 ..], odd a | b <- "xyz" | let k = 10, c <- [k ..]]
  print case halves 7 of (# a, b #) -> a * b
  print $ map
    do \case
         0 -> "zero"
         n -> if | n < 0 -> if | n < -5 -> "low"
                 | otherwise -> "other"
    [0, -9, 3]
  rec first <- newIORef (Node 1 second)
      second <- newIORef (Node 2 first)
  Node a next <- readIORef second
  Node b _ <- readIORef next
  print (a, b)
  -- Without segments, printing `ones` inside the knot would loop.
  mdo
    ones <- pure (1 : twos)
    twos <- pure (2 : ones)
    print (take 5 ones)
    let done = "done"
    putStrLn done
