{-# LANGUAGE UHC #-}
-- Higher ranks from patterns and results, deep subsumption, impredicativity and placed quantifiers.
data Pair a b = Pair a b

newtype Consumer a = Consumer (a -> Int)

byPattern (f :: forall a . a -> a) = (f 'p', f True)

inTuple (b, f :: forall a . [a] -> [a]) = (f "tuple", f [b, b])

inData (Pair b (f :: forall a . a -> [a])) = (f 'd', f b)

repeatedly (f :: forall a . [a] -> [a]) n
  | n == (0 :: Int) = (f "ab", f [True])
  | otherwise = repeatedly (f . f) (n - 1)

rankThree (use :: (forall a . a -> a) -> (Char, Bool)) = use id

split (x :: Double) :: (whole, ...) = let (m :: whole, rest) = properFraction x in (m :: whole, rest)

wrapped n :: (forall a . a -> [a]) = replicate n

packaged b :: (exists a . (a, a -> Int))
  | b = ("result", length)
  | otherwise = (n, id)
  where n = 2

wantsOrd :: (forall a . Ord a => a -> a -> Bool) -> (Bool, Bool)
wantsOrd f = (f 'a' 'a', f [1 :: Int] [2])

wantsEq :: (forall a . Eq a => a -> a -> Bool) -> (Bool, Bool)
wantsEq = wantsOrd

givesEq :: ((forall a . Eq a => a -> a -> Bool) -> r) -> r
givesEq k = k (/=)

givesOrd :: ((forall a . Ord a => a -> a -> Bool) -> r) -> r
givesOrd = givesEq

tools :: (Int, (forall a . Eq a => a -> a -> Bool, forall a . Show a => Int -> a -> String))
tools = (2, ((==), \n -> take n . show))

weaker :: (Int, (forall a . Ord a => a -> a -> Bool, Int -> forall a . (Show a, Num a) => a -> String))
weaker = tools

later :: Int -> (forall a . Ord a => a -> a -> Bool, ()) -> forall b . Show b => b -> String
later n (f, ()) x = show (f n n, x)

sooner :: Show b => Int -> (forall a . Eq a => a -> a -> Bool, ()) -> b -> String
sooner = later

flipped :: Int -> forall b . Show b => b -> String
flipped = flip (const . show)

single :: a -> [a]
single x = [x]

useAll :: [forall a . a -> a] -> [(Int, Char)]
useAll = map (\f -> (f 1, f 'x'))

ids = single ~id

monomorphic :: [Int -> Int]
monomorphic = ids

consumer :: Consumer (forall a . a -> a)
consumer = (Consumer (\f -> f 8) :: Consumer (Int -> Int))

showers :: [forall a . Show a => a -> String]
showers = [show, reverse . show]

first :: a -> b -> a
first x _ = x

main :: IO ()
main = do
  print (byPattern id, inTuple ('b', reverse), inData (Pair () (replicate 2)), repeatedly (\x -> x ++ x) 1)
  print (rankThree byPattern, split 2.5 :: (Int, Double), case packaged True of (v, f) -> f v)
  print (case wrapped 2 of f -> (f 'w', f ()))
  print (let (f :: forall a . a -> Maybe a, n) = (Just, 'n') in (f n, f False))
  print (wantsEq (==), givesOrd wantsOrd, sooner 1 ((==), ()) "b", flipped 0 'f')
  print (case weaker of (n, (same, shown)) -> (same 'a' 'b', same n 2, shown n (314 :: Int), shown 3 (2.75 :: Double)))
  print (useAll ids, useAll (single (id :: forall a . a -> a)), useAll ((\x -> x) : ids), useAll (single id))
  print (map ($ 2) monomorphic, length (id : ids), head ids 'h', case consumer of Consumer f -> f id)
  print ([s True ++ s 'c' | s <- showers], fmap (\f -> (f 'a', f ())) (Just ~single))
  print ([(f "ab", f [()]) | f <- [~reverse, ~tail]], [(f 'i', f ()) | f <- single (single :: a -> [a])])
  print (case first 'k' of k -> (k True, k "both"), map (\k -> [k 'a', k ()]) (single ~(first True)))
