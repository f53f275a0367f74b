{-# LANGUAGE UHC, FunctionalDependencies #-}
-- Scopes, local variables, contexts, superclasses and recursion.
import Data.List (nub, sort)

data Tree a = Leaf | Node (Tree a) a (Tree a)

class Describe a where
  describe :: a -> String
  twice :: a -> String
  twice x = describe x ++ describe x

class Converts a b | a -> b where convert :: a -> b

instance Converts Bool Char where convert _ = 'g'
instance Describe Bool where describe _ = "global"
instance Describe a => Describe [a] where describe = unwords . map describe

modulo :: Int -> [Int] -> [Int]
modulo m xs = nub xs
  where
    instance Eq Int where a == b = toInteger (a `mod` m) == toInteger (b `mod` m)

sortOn' :: forall a b . Ord b => (a -> b) -> [a] -> [a]
sortOn' key xs = sort xs
  where
    instance Eq a where x == y = key x == key y
    instance Ord a where compare x y = compare (key x) (key y)

hiding :: forall a . Show a => a -> [String]
hiding x = [show x, let instance Show a where show _ = "?" in show [x] ++ inner x]
  where
    inner :: Show b => b -> String
    inner y = let instance Show Char where show _ = "c" in show y

render :: Show a => Tree a -> String
render tree
  | size > 0 = show tree
  | otherwise = "empty"
  where
    size = length (show tree) - 1
    instance Show b => Show (Tree b) where
      show Leaf = "."
      show (Node l x r) = open ++ show l ++ show x ++ show r ++ ")"
    open = "("

counting :: Int -> String
counting 0 = describe True
counting n = let instance Describe Bool where describe _ = show n in describe False ++ counting (n - 1)

main :: IO ()
main = do
  print (modulo 3 [1 .. 9], modulo 2 [1 .. 9], nub [1, 4 :: Int])
  print (sortOn' negate [2, 3, 1 :: Int], map ($ 1) (sortOn' ($ 2) [(* 5), (+ (1 :: Int))]))
  print (hiding 'x', render (Node Leaf 'a' (Node Leaf 'b' Leaf)), render (Leaf :: Tree ()), counting 2)
  putStrLn (describe [True])
  let before = describe [True]
  let instance Describe Bool where describe b = if b then yes else "no"
      yes = "yes"
      sibling = twice [True]
      general x = describe (x, True)
      instance (Describe a, Describe b) => Describe (a, b) where describe (a, b) = describe a ++ "&" ++ describe b
  putStrLn (unwords [before, sibling, general False, describe [[True], [False]]])
  putStrLn (let instance Describe a => Describe [a] where describe = show . map describe in describe [[False]])
  putStrLn (let instance Describe [Bool] where describe = show . length in describe [[True, True], []])
  putStrLn (let instance Describe a where describe _ = "anything" in describe True ++ describe ())
  putStrLn (let instance Show [Bool] where show _ = "bools" in show [1, 2] ++ show (Just [True]))
  putStrLn (let instance Describe Double where describe = show in describe 1)
  print (convert True, let instance Converts Bool Int where convert = fromEnum in convert True)
  putStrLn (let instance Describe [Bool] where describe _ = "unused"
                instance Describe [a] where describe _ = "list"
             in twice "c")
  print [show n | k <- "ab", let instance Show Int where show _ = [k], n <- [1 :: Int]]
  print (let instance Semigroup Int where (<>) = (*)
             instance Monoid Int where mempty = 1
          in (mconcat [2, 3, 4 :: Int], foldMap (\x -> (x, [x])) [5, 6 :: Int]))
