{-# LANGUAGE DerivingVia, DeriveAnyClass, DefaultSignatures, RoleAnnotations #-}
-- Inferred contexts, deriving strategies and coercions.
import Data.Coerce
import Data.Functor.Identity (Identity)
import Data.Monoid

data Even a b = Stop | Even a (Odd a b) deriving (Eq, Ord)
data Odd a b = Odd b (Even a b) deriving (Eq, Ord)
data Tagged t a = Tagged a deriving Show
data Nest f a = Leaf a | Nest (f (Nest f a)) [Maybe a] deriving (Functor, Foldable, Traversable)

mutual = Even 'a' (Odd True Stop) < Stop
needsBoth = Even 'a' (Odd id Stop) == Stop -- error: `Eq (t0 -> t0)`
phantom = show (Tagged 'x' :: Tagged (Int -> Int) Char)
nested = sum (fmap (+ 1) (Nest [Leaf 1] []))

data Callback = Callback (Int -> Int) deriving Eq -- error: needed to derive `Eq Callback`

newtype Parser m a = Parser (m a) deriving newtype (Functor, Applicative, Monad)
newtype Score = Score Int deriving (Semigroup, Monoid) via Sum Int
newtype Wrong = Wrong Int deriving Semigroup via String -- error: cannot coerce

class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty = show
data Box a = Box a deriving stock Show deriving anyclass Pretty
boxed = pretty (Box 'x')

scores :: [(Int, Int -> Maybe Int)] -> [(Score, Sum Int -> Maybe Score)]
scores = coerce

given :: Coercible a b => [b] -> [a]
given = coerce

retag :: Tagged s a -> Tagged t a
retag = coerce

type role Sorted nominal
data Sorted a = Sorted [a]

resort :: Sorted Int -> Sorted Score
resort = coerce -- error: `Int` must be the same type as `Score`

underVariable :: f Int -> f Score
underVariable = coerce -- error: `Score`

class Sorts a where sorted :: Sorted a
instance Sorts Int where sorted = Sorted []
newtype Reversed = Reversed Int deriving newtype Sorts -- error: `Reversed`

newtype Action a = Action (IO a) deriving newtype Semigroup

givenForHead :: Coercible f g => f Int -> g Int
givenForHead = coerce

constructorHidden :: Int -> Identity Int
constructorHidden = coerce -- error: cannot coerce

underHidden :: Identity Int -> Identity Score
underHidden = coerce
