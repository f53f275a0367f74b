{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude's functions on lists. Those that the Prelude generalises to any 'Foldable' end in @List@ here.
-- Whatever is written with 'build' or 'foldrList' fuses, and becomes a loop at every use.
module Hsc.List where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim
import Hsc.Spelling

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

-- | The first argument is the result for an empty list. Starting from it, with a flag, lets this fuse.
strictFoldl1List :: a -> (a -> a -> a) -> [a] -> a
strictFoldl1List failure f xs = foldrList step (\ !_ acc -> acc) xs False failure
  where
    step x continue hasStarted acc = let !next = if hasStarted then f acc x else x in continue True next
{-# INLINE strictFoldl1List #-}

anyList, allList :: (a -> Bool) -> [a] -> Bool
anyList p xs = foldrList (\x rest -> p x || rest) False xs
allList p xs = foldrList (\x rest -> p x && rest) True xs
{-# INLINE anyList #-}
{-# INLINE allList #-}

elemList :: Eq a => a -> [a] -> Bool
elemList x ys = anyList (x ==) ys
{-# INLINE elemList #-}

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((candidate, value) : rest) = if key == candidate then Just value else lookup key rest

reverse :: [a] -> [a]
reverse xs = reverseOnto xs []

reverseOnto :: [a] -> [a] -> [a]
reverseOnto [] done = done
reverseOnto (x : xs) done = reverseOnto xs (x : done)

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f start xs = build (\c n ->
  let step x continue acc = let next = f acc x in c next (continue next)
   in c start (foldrList step (\_ -> n) xs start))
{-# INLINE scanl #-}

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
    go n (x : xs)
      | intAnd n runAhead /= 0 && isEvaluated xs = case go (n - 1) xs of (front, back) -> (x : front, back)
      | otherwise = let (front, back) = go (n - 1) xs in (x : front, back)

-- | A lazy split costs three thunks for each element. Over input that is there already, this many are done at once.
runAhead :: Int
runAhead = 31

foreign import prim "is_evaluated" isEvaluated :: a -> Bool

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
{-# INLINE zip3 #-}

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f xs ys zs = build (\c n ->
  let triple x continue (y : ys') (z : zs') = c (f x y z) (continue ys' zs')
      triple _ _ _ _ = n
   in foldrList triple (\_ _ -> n) xs ys zs)
{-# INLINE zipWith3 #-}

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
lines text = splitText (== '\n') afterLine text
  where
    afterLine [] = []
    afterLine (_ : rest) = lines rest

-- | The text up to a character that passes a cheap test, and then the pieces that a function makes of the rest.
splitText :: (Char -> Bool) -> (String -> [String]) -> String -> [String]
splitText stops continue text = piece : others
  where
    -- Both are plain selections from one pair, so the collector lets go of a piece once it has been read.
    (piece, others) = go runAhead text
    go :: Int -> String -> (String, [String])
    go !_ [] = ([], [])
    go left list@(c : rest)
      | stops c = ([], continue list)
      | left > 0 && isEvaluated rest && startsEvaluated rest = case go (left - 1) rest of (cs, later) -> (c : cs, later)
      | otherwise = let (cs, later) = go runAhead rest in (c : cs, later)
    startsEvaluated [] = True
    startsEvaluated (c : _) = isEvaluated c
{-# INLINE splitText #-}

unlines :: [String] -> String
unlines texts = spelled (\speller end ->
  foldrList (\line rest -> spell speller line (spellChar speller '\n' rest)) end texts)
{-# INLINE unlines #-}

words :: String -> [String]
words text = case dropWhile isSpace text of
  [] -> []
  start -> splitText isSpace words start

unwords :: [String] -> String
unwords texts = spelled (\speller end ->
  let step word continue =
        let onwards = spell speller word (continue False)
         in \isFirst -> if isFirst then onwards else spellChar speller ' ' onwards
   in foldrList step (\ !_ -> end) texts True)
{-# INLINE unwords #-}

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
