{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude's functions on lists. Those that the Prelude generalises to any 'Foldable' end in @List@ here.
-- Whatever is written with 'build' or 'foldrList' fuses, and becomes a loop at every use.
module Hsc.List where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim

infixl 9 !!

emptyListError :: String -> a
emptyListError function = errorWithoutStackTrace ("Prelude." ++ function ++ ": empty list")
{-# NOINLINE emptyListError #-}

head :: [a] -> a
head (x : _) = x
head [] = emptyListError "head"

tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = emptyListError "tail"

last :: [a] -> a
last [] = emptyListError "last"
last (first : others) = go first others
  where
    go x [] = x
    go _ (y : ys) = go y ys

init :: [a] -> [a]
init [] = emptyListError "init"
init (first : others) = go first others
  where
    go _ [] = []
    go x (y : ys) = x : go y ys

(!!) :: [a] -> Int -> a
list !! position
  | position < 0 = errorWithoutStackTrace "Prelude.!!: negative index"
  | otherwise = go list position
  where
    go :: [b] -> Int -> b
    go [] !_ = errorWithoutStackTrace "Prelude.!!: index too large"
    go (x : xs) n = if n == 0 then x else go xs (n - 1)

nullList :: [a] -> Bool
nullList [] = True
nullList (_ : _) = False

lengthList :: [a] -> Int
lengthList xs = strictFoldlList (\n _ -> n + 1) 0 xs
{-# INLINE lengthList #-}

filter :: (a -> Bool) -> [a] -> [a]
filter keep xs = build (\c n -> foldrList (\x rest -> if keep x then c x rest else rest) n xs)
{-# INLINE filter #-}

foldlList :: (b -> a -> b) -> b -> [a] -> b
foldlList f start xs = foldrList (\x continue acc -> continue (f acc x)) id xs start
{-# INLINE foldlList #-}

strictFoldlList :: (b -> a -> b) -> b -> [a] -> b
strictFoldlList f start xs = foldrList (\x continue acc -> acc `seq` continue (f acc x)) id xs start
{-# INLINE strictFoldlList #-}

foldr1List :: (a -> a -> a) -> [a] -> a
foldr1List f = go
  where
    go [x] = x
    go (x : xs) = f x (go xs)
    go [] = emptyListError "foldr1"

foldl1List :: (a -> a -> a) -> [a] -> a
foldl1List f (x : xs) = foldlList f x xs
foldl1List _ [] = emptyListError "foldl1"

-- | The first argument names the caller, for the error.
strictFoldl1List :: String -> (a -> a -> a) -> [a] -> a
strictFoldl1List _ f (x : xs) = strictFoldlList f x xs
strictFoldl1List function _ [] = emptyListError function

anyList, allList :: (a -> Bool) -> [a] -> Bool
anyList p xs = foldrList (\x rest -> p x || rest) False xs
allList p xs = foldrList (\x rest -> p x && rest) True xs
{-# INLINE anyList #-}
{-# INLINE allList #-}

elemList :: Eq a => a -> [a] -> Bool
elemList _ [] = False
elemList x (y : ys) = x == y || elemList x ys

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((candidate, value) : rest) = if key == candidate then Just value else lookup key rest

reverse :: [a] -> [a]
reverse xs = reverseOnto xs []

reverseOnto :: [a] -> [a] -> [a]
reverseOnto [] done = done
reverseOnto (x : xs) done = reverseOnto xs (x : done)

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f = go
  where
    go acc list = acc : case list of
      [] -> []
      x : xs -> go (f acc x) xs

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 f (x : xs) = scanl f x xs
scanl1 _ [] = []

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr f end = go
  where
    go [] = [end]
    go (x : xs) = let later = go xs in f x (head later) : later

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 f = go
  where
    go [] = []
    go [x] = [x]
    go (x : xs) = let later = go xs in f x (head later) : later

iterate :: (a -> a) -> a -> [a]
iterate f start = build (\c _ -> let go x = c x (go (f x)) in go start)
{-# INLINE iterate #-}

repeat :: a -> [a]
repeat x = let xs = x : xs in xs

replicate :: Int -> a -> [a]
replicate count x = build (\c n -> let go left = if left <= 0 then n else c x (go (left - 1)) in go count)
{-# INLINE replicate #-}

cycle :: [a] -> [a]
cycle [] = emptyListError "cycle"
cycle xs = let ring = append xs ring in ring

take :: Int -> [a] -> [a]
take count xs = build (\c n ->
  let keep x continue !left = c x (if left == 1 then n else continue (left - 1))
   in if count <= 0 then n else foldrList keep (\ !_ -> n) xs count)
{-# INLINE take #-}

drop :: Int -> [a] -> [a]
drop count list
  | count <= 0 = list
  | otherwise = case list of
      [] -> []
      _ : xs -> drop (count - 1) xs

splitAt :: Int -> [a] -> ([a], [a])
splitAt count list = if count <= 0 then ([], list) else go count list
  where
    go :: Int -> [b] -> ([b], [b])
    go !_ [] = ([], [])
    go 1 (x : xs) = ([x], xs)
    go n (x : xs) = let (front, back) = go (n - 1) xs in (x : front, back)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile keep xs = build (\c n -> foldrList (\x rest -> if keep x then c x rest else n) n xs)
{-# INLINE takeWhile #-}

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile skip = go
  where
    go [] = []
    go list@(x : xs) = if skip x then go xs else list

span, break :: (a -> Bool) -> [a] -> ([a], [a])
span keep = go
  where
    go [] = ([], [])
    go list@(x : xs)
      | keep x = let (front, back) = go xs in (x : front, back)
      | otherwise = ([], list)
break stop = span (not . stop)

zip :: [a] -> [b] -> [(a, b)]
zip xs ys = zipWith (,) xs ys
{-# INLINE zip #-}

-- | Fuses with the producer of its first list.
zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f xs ys = build (\c n ->
  let pair _ _ [] = n
      pair x continue (y : rest) = c (f x y) (continue rest)
   in foldrList pair (\_ -> n) xs ys)
{-# INLINE zipWith #-}

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 = zipWith3 (,,)

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f = go
  where
    go (x : xs) (y : ys) (z : zs) = f x y z : go xs ys zs
    go _ _ _ = []

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = let (xs, ys) = unzip rest in (x : xs, y : ys)

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = let (xs, ys, zs) = unzip3 rest in (x : xs, y : ys, z : zs)

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf _ [] = False
isPrefixOf (x : xs) (y : ys) = x == y && isPrefixOf xs ys

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : others) = first : go others
  where
    go [] = []
    go (x : xs) = separator : x : go xs

intercalate :: [a] -> [[a]] -> [a]
intercalate _ [] = []
intercalate separator (first : others) = append first (go others)
  where
    go [] = []
    go (xs : rest) = append separator (append xs (go rest))

lines :: String -> [String]
lines [] = []
lines text = line : others
  where
    -- Both are plain selections from one pair, so the collector lets go of a line once it has been read.
    (line, others) = go text
    go [] = ([], [])
    go ('\n' : rest) = ([], lines rest)
    go (c : rest) = let (cs, later) = go rest in (c : cs, later)

unlines :: [String] -> String
unlines [] = []
unlines (line : others) = append line ('\n' : unlines others)

words :: String -> [String]
words text = case dropWhile isSpace text of
  [] -> []
  start -> let (word, rest) = break isSpace start in word : words rest

unwords :: [String] -> String
unwords [] = []
unwords (first : others) = append first (go others)
  where
    go [] = []
    go (word : rest) = ' ' : append word (go rest)

isSpace :: Char -> Bool
isSpace c
  | c < '\xA0' = c == ' ' || isBetween '\t' '\r' c
  | otherwise = isWideSpace c

isWideSpace :: Char -> Bool
isWideSpace c = isBetween '\x2000' '\x200A' c || elemList c "\xA0\x1680\x202F\x205F\x3000"
{-# NOINLINE isWideSpace #-}

isDigit :: Char -> Bool
isDigit = isBetween '0' '9'

-- | Takes one comparison, as a character below the range wraps to a large word.
isBetween :: Char -> Char -> Char -> Bool
isBetween low high c = intToWord (ord c - ord low) <= intToWord (ord high - ord low)
