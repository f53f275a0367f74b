{-# LANGUAGE DataKinds, FunctionalDependencies, GADTs, MagicHash, UndecidableInstances #-}
-- unsafeCoerce between types that GHC lays out alike.
import Data.Kind (Type)
import Data.Proxy
import GHC.Exts (Any, unsafeCoerce#)
import Unsafe.Coerce

data Tree a = Leaf | Node (Tree a) a (Tree a)
data Bush a = Tip | Fork (Bush a) a (Bush a) deriving Show
data Option a = None | Some a deriving Show
data Strict = Strict ![Int] !(Maybe Char) deriving Show
data Light = Red | Amber | Green deriving Show
data Nat = Zero | Next Nat

data Vector :: Nat -> Type -> Type where
  Nil :: Vector 'Zero a
  Cons :: a -> Vector n a -> Vector ('Next n) a

{-# NOINLINE build #-}
build :: Int -> Tree (Maybe Int)
build 0 = Leaf
build n = Node (build (n - 1)) (if even n then Just n else Nothing) Leaf

{-# NOINLINE hide #-}
hide :: a -> Any
hide = unsafeCoerce

class Reifies s a | s -> a where
  reflect :: proxy s -> a

newtype Magic a r = Magic (forall (s :: Type). Reifies s a => Proxy s -> r)

{-# NOINLINE reify #-}
reify :: forall a r. a -> (forall (s :: Type). Reifies s a => Proxy s -> r) -> r
reify a k = unsafeCoerce (Magic k :: Magic a r) (const a) Proxy

newtype Modulo s = Modulo Int

plus :: forall s. Reifies s Int => Modulo s -> Modulo s -> Modulo s
plus (Modulo a) (Modulo b) = Modulo ((a + b) `mod` reflect (Proxy :: Proxy s))

class Given a where
  given :: a

newtype Gift a r = Gift (Given a => r)

give :: forall a r. a -> (Given a => r) -> r
give a k = unsafeCoerce (Gift k :: Gift a r) a

-- Ordinary classes of one method still work, also where the method is recursive or undefined.
class Size a where
  size :: a -> Int

instance Size Int where
  size = id

instance Size Bool where
  size = undefined

instance Size a => Size [a] where
  size [] = 0
  size (x : rest) = size x + size rest

data Dict c = c => Dict
data Method = Method (Int -> Int)

main :: IO ()
main = do
  print (unsafeCoerce (build 3) :: Bush (Option Int))
  print (unsafeCoerce# [Just 'a', Nothing] :: [Option Char], unsafeCoerce GT :: Light)
  print (unsafeCoerce (Strict [1, 2] (Just 'x')) :: ([Int], Option Char))
  print (unsafeCoerce (Cons 'a' (Cons 'b' Nil)) :: String)
  print ((unsafeCoerce (maybe 0 negate :: Maybe Int -> Int) :: Option Int -> Int) (Some 4))
  case [hide (1.5 :: Double), hide (Just "text"), hide (succ :: Int -> Int)] of
    [a, b, c] -> print (unsafeCoerce a :: Double, unsafeCoerce b :: Option String, unsafeCoerce c (1 :: Int) :: Int)
  print [reify n (\(_ :: Proxy s) -> let Modulo r = plus (Modulo 5) (Modulo 6 :: Modulo s) in r) | n <- [4, 7 :: Int]]
  putStrLn (give "gift" given)
  print (size [[1, 2], [3 :: Int]], size ([] :: [Bool]))
  case unsafeCoerce (Dict :: Dict (Size Int)) of Method f -> print (f 9)
