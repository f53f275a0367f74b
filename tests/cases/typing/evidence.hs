{-# LANGUAGE QuantifiedConstraints, UndecidableInstances, ImplicitParams, GADTs, TypeFamilies, DataKinds #-}
{-# LANGUAGE PatternSynonyms, ViewPatterns, NPlusKPatterns, AllowAmbiguousTypes, DerivingVia, DefaultSignatures #-}
{-# LANGUAGE ScopedTypeVariables, RankNTypes, TypeApplications, ConstraintKinds, FlexibleContexts, TypeOperators, NoStarIsType #-}
{-# LANGUAGE NoMonomorphismRestriction, NoMonoLocalBinds, StandaloneDeriving, InstanceSigs #-}
-- Every way in which the type checker makes and passes a dictionary.
import Data.Kind
import Data.Monoid (Sum (..))
import Data.Ratio
import Data.Typeable
import GHC.Stack
import GHC.TypeLits

data Rose f a = Rose a (f (Rose f a))
instance (Ord a, forall b. Eq b => Eq (f b)) => Eq (Rose f a) where
  Rose a as == Rose b bs = a == b && as == bs

viaSuperclass :: (forall b. Ord b => Ord (f b)) => f Int -> Bool
viaSuperclass x = x == x

newtype Fix f = Fix (f (Fix f))
deriving instance Show (f (Fix f)) => Show (Fix f)

circular :: Show a => a -> String
circular x = show (Fix (Right (Fix (Left x))))

type family All (c :: Type -> Constraint) ts :: Constraint where
  All c '[] = ()
  All c (t ': ts) = (c t, All c ts)

data Row ts where
  End :: Row '[]
  (:&) :: t -> Row ts -> Row (t ': ts)
infixr 5 :&

shown :: All Show ts => Row ts -> [String]
shown End = []
shown (x :& rest) = show [x] : shown rest

data Some = forall a. (Show a, Typeable a) => Some { value :: a, tag :: Int }
pattern Tagged x <- Some x _ where Tagged x = Some x 0

pattern Parsed :: Read a => a -> String
pattern Parsed x <- (reads -> [(x, "")])

describe :: Some -> String
describe (Tagged x) = show x ++ " :: " ++ show (typeOf [Just x])

isEven 0 = True
isEven (n + 1) = isOdd n
isOdd 0 = False
isOdd (n + 1) = isEven n

(small, large) = (1, 2 ^ 70)

sign (-0.5) = "minus a half"
sign 0 = "zero"
sign _ = "other"

late :: Int -> forall a. Show a => a -> String
late 0 _ = "nothing"
late n x = show n ++ show x

newtype Shower = Shower (forall a. Show a => a -> String)

indented :: (?width :: Int) => String -> String
indented text = replicate ?width '.' ++ text

nested :: (?width :: Int) => [String]
nested = [indented "a", let ?width = ?width + 1 in indented "b", inner]
  where inner = indented "c" where ?width = 0

callers :: HasCallStack => [String]
callers = map fst (getCallStack callStack)

through :: HasCallStack => [String]
through = callers

class Pretty a where
  pretty :: a -> String
  default pretty :: Show a => a -> String
  pretty x = "<" ++ show x ++ ">"
  twice :: Num b => a -> b -> b
  twice _ n = n + n
instance Show a => Pretty [a] where
  twice :: Num c => b -> c -> c
  twice _ n = n * 3

newtype Score = Score Int deriving (Semigroup, Monoid) via Sum Int deriving stock Show

main :: IO ()
main = do
  print (Rose 'a' [Rose 'b' []] == Rose 'a' [Rose 'c' []], viaSuperclass (Just 1))
  putStrLn (circular 'x')
  print (shown (True :& 'x' :& End))
  mapM_ (putStrLn . describe) [Tagged 'x', (Some True 1) { tag = 2 }]
  print [n + 1 :: Int | Parsed n <- ["41", "x"]]
  print (isEven (10 :: Int), isOdd (7 :: Integer), small :: Double, large :: Integer)
  print (sign (-1 % 2 :: Rational), sign (0 :: Float), sign (-0.5 :: Double), 1.25e-1 :: Rational)
  putStrLn (late 0 () ++ late 1 'x' ++ case Shower show of Shower f -> f () ++ f 'y')
  let ?width = 2
  print nested
  print through
  print (natVal (Proxy @(2 ^ 70)), symbolVal (Proxy @(AppendSymbol "a" "b")))
  print (pretty "x", twice "x" 2, mconcat [Score 1, Score 2])
