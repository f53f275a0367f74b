{-# LANGUAGE FunctionalDependencies, UndecidableInstances, QuantifiedConstraints, DefaultSignatures #-}
{-# LANGUAGE ImplicitParams #-}
-- Dependencies, overlap, quantified constraints and implicit parameters.
import Data.Kind

class Monad m => Store s m | m -> s where
  fetch :: m s
  store :: s -> m ()
class Store s m => Logged s m

bump () = fetch >>= \n -> store (n + 1)

throughSuperclass :: Logged Int m => m String
throughSuperclass = fmap show fetch

data Z
data S n
class Add a b c | a b -> c where add :: a -> b -> c
instance Add Z b b where add = undefined
instance Add a b c => Add (S a) b (S c) where add = undefined
three = add (undefined :: S (S Z)) (undefined :: S Z)
isThree = three :: S (S (S Z))

class Describe a where
  describe :: a -> String
  default describe :: Show a => a -> String
  describe = show
instance Describe Int
instance Describe Char
instance Describe (a -> b) -- error: `Show (a -> b)`
instance Describe a => Describe [a] where describe = concatMap describe
instance {-# OVERLAPPING #-} Describe [Char] where describe = id

chosen = describe "x" ++ describe [1 :: Int]

undecided :: Describe a => [a] -> String
undecided = describe -- error: overlap

data Rose f a = Rose a (f (Rose f a))
instance (Eq a, forall b. Eq b => Eq (f b)) => Eq (Rose f a) where
  Rose a as == Rose b bs = a == b && as == bs
roses = Rose 'a' [] == Rose 'b' []

bySuperclass :: (forall b. Ord b => Ord (f b)) => f Int -> Bool
bySuperclass x = x == x

newtype Fix f = Fix (f (Fix f))
instance Show (f (Fix f)) => Show (Fix f) where show (Fix x) = show x
circular = show (Fix Nothing)

data Dict (c :: Constraint) = c => Dict
split :: Dict (Show a, Ord a) -> Dict (Eq [a])
split Dict = Dict

data Lonely = Lonely
instance Ord Lonely where compare _ _ = EQ -- error: superclass
instance Show Lonely where
  show :: Int -> String -- error: `Lonely`
  show _ = ""

indented text = replicate ?width ' ' ++ text
bound = let ?width = 2 in indented "x"
inWhere = indented "x" where ?width = 3

unbound :: String
unbound = indented "x" -- error: `?width :: Int` is not bound

class Parser e m | m -> e where end :: m ()

fromSurroundings :: Show [a] => a -> String
fromSurroundings x = let shown () = show [x] in shown ()
