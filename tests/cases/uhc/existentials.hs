{-# LANGUAGE UHC #-}
-- Packing and opening in arguments, results, tuples, lists, fields, bindings and knots.
import Control.Monad (forM_)
import Data.List (sortBy)
import Data.Ord (comparing)

type Measured = exists a . (a, a -> Int)

data Named = Named { label :: String, contents :: Measured }

measure :: (exists b . (b, b -> r)) -> r
measure (v, f) = f v

whole :: Measured -> Int
whole p = snd p (fst p)

pick :: Int -> Measured
pick 0 = ("zero", length)
pick n
  | even n = (n, (* 2))
  | otherwise = case n of
      1 -> (True, fromEnum)
      _ -> let c = 'a' in (c, ord)

three :: Measured
three = (3 :: Int, id)

inferred = pick 4

(hidden, reveal) = pick 1

everything :: [Measured]
everything = three : inferred : (2.5, round) : map pick [0, 3]

both :: (Int, Measured, exists s . (s, s -> s, s -> String))
both = (1, ((), const 7), ("", ('x' :), id))

nested :: exists a b . (a, a -> b, b -> String)
nested = (65, chr, (: "!"))

halves :: Bool -> exists s . (Int -> s, s -> String)
halves True = (id, show)
halves False = (flip replicate '*', reverse)

step :: Measured -> Measured
step (v, f) = ([v, v], sum . map f)

ignoring :: exists r . Int -> (r, r -> Int)
ignoring n = (show n, length)

fromAction :: IO Measured
fromAction = return ("action", length)

-- One pass: the accumulated value, whose type is hidden, is fed back as the argument.
data Tree = Leaf Int | Fork Tree Tree deriving Show

circular :: Tree -> forall given . given -> exists found . (found, (given -> found) -> Tree)
circular tree given = (smallest tree, \convert -> replace (convert given) tree)
  where
    smallest (Leaf n) = n
    smallest (Fork l r) = min (smallest l) (smallest r)
    replace m (Leaf _) = Leaf m
    replace m (Fork l r) = Fork (replace m l) (replace m r)

echo :: a -> exists b . (b, a, b -> b -> Int)
echo x = (4, x, (*))

main :: IO ()
main = do
  print (map measure everything, map whole everything)
  print (snd three (fst three), snd inferred (fst inferred), reveal hidden)
  print [f v | (v, f) <- everything, f v > 3]
  print (map (\(v, f) -> f v + 1) everything, map (uncurry (flip ($))) (reverse everything))
  print (map measure (sortBy (comparing measure) everything))
  print (map measure [p | p <- everything, whole p < 5], maybe 0 measure (foldr (\p _ -> Just p) Nothing everything))
  print (measure (step (step (pick 0))), ((\(v, f) -> f v) . pick) 6, measure (head everything))
  forM_ [Named "n" (pick 2), Named { label = "m", contents = ([1, 2], sum) }] $ \named ->
    case contents named of (v, f) -> putStrLn (label named ++ show (f v))
  let (n, (v, f), (start, next, render)) = both
  putStrLn (render (iterate next start !! (n + f v)))
  putStrLn (let (a, g, h) = nested in h (g a))
  putStrLn (unwords [out (into 3) | b <- [True, False], let (into, out) = halves b])
  print (case ignoring 123 of (r, size) -> size r)
  (w, g) <- fromAction
  print (g w, measure (("annotated", length) :: Measured))
  print (let (b, a, times) = echo b in times b a)
  print (let r = echo (case r of (b, _, _) -> b) in case r of (b, a, times) -> times a b)
  print (let (found, rebuild) = circular (Fork (Leaf 5) (Fork (Leaf 2) (Leaf 9))) found in rebuild id)
