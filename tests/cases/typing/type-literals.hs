-- The output is that of base 4.20, by its documentation.
{-# LANGUAGE DataKinds, GADTs, NoStarIsType, TypeFamilies, UndecidableInstances #-}
import Data.Proxy
import Data.Type.Ord
import GHC.TypeLits
import Language.Haskell.TH.Syntax (Lift)

data Size = Size Natural deriving (Lift)

type family Area (s :: Size) :: Nat where Area ('Size n) = n * n

type family Reverse (s :: Symbol) :: Symbol where Reverse s = Onto (UnconsSymbol s) ""

type family Onto (split :: Maybe (Char, Symbol)) (done :: Symbol) :: Symbol where
  Onto 'Nothing done = done
  Onto ('Just '(c, rest)) done = Onto (UnconsSymbol rest) (ConsSymbol c done)

-- Instances that differ only by kind.
data family Sing (a :: k)
data instance Sing (b :: Bool) where Yes :: Sing 'True
newtype instance Sing (n :: Nat) = Number Integer deriving (Show)

value :: forall n. SNat n -> Integer
value SNat = natVal (Proxy @n)

main :: IO ()
main = do
  print (natVal (Proxy @(Area ('Size 12))), symbolVal (Proxy @(Reverse "stressed")), value (SNat @5))
  print (charVal (Proxy @(NatToChar (CharToNat 'a' + 2))), charVal (Proxy @(Max 'x' 'q')), Number 3 :: Sing 3)
  case someCharVal 'z' of SomeChar c -> print (charVal c, cmpChar c (Proxy @'a'))
