{-# LANGUAGE AllowAmbiguousTypes #-}
-- Higher ranks, scoped type variables and type applications.
import Control.Monad.ST
import Data.STRef

newtype Church = Church { unChurch :: forall a. (a -> a) -> a -> a }
type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s
type Twice b = forall a. a -> b

first :: Lens (a, b) a
first f (a, b) = fmap (, b) (f a)

composed :: Lens ((a, b), c) a
composed = first . first

nested :: Twice (Twice Int)
nested _ _ = 1

late :: Int -> forall a. Show a => a -> String
late n x = show n ++ show x

both (f :: forall a. a -> a) = (f 1, f True)
alias = both
Church two = Church (\f -> f . f)
counted = runST $ do { r <- newSTRef 0; modifySTRef r (+ 1); readSTRef r }

class Named a where name :: String
instance Named Int where name = "Int"
instance forall a. Named a => Named [a] where name = "[" ++ name @a ++ "]"

scoped :: forall a. Read a => String -> [a]
scoped text = [one] where
  one :: a
  one = read text

patternBound (x :: t) = [x] :: [t]
partly = const @_ @Bool 'x'

monomorphic f = (f 'a', f True) -- error: expected `Char`, but found `Bool`
tooSpecial = Church (\f x -> not x) -- error: `a`
escapes = runST (newSTRef 'x') -- error: escape
stored = Just both -- error: forall
inferred x = x
applied = inferred @Int -- error: takes no type argument

listed :: [forall a. a] -- error: ImpredicativeTypes
listed = undefined
