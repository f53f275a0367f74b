{-# LANGUAGE DataKinds, DeriveDataTypeable, GADTs, OverloadedLists, ScopedTypeVariables, TypeApplications, TypeOperators #-}
-- Types as values: generic traversals, numbers in types, and indexed representations.
import Data.Data
import Data.List.NonEmpty (NonEmpty)
import Data.Maybe (fromMaybe)
import GHC.TypeLits
import qualified Type.Reflection as R

data Shape = Dot | Box {width :: Int, inside :: [Shape]} | Char :& Double deriving (Show, Data)

everywhere :: Data a => (Int -> Int) -> a -> a
everywhere f x = maybe (gmapT (everywhere f) x) (fromMaybe x . cast . f) (cast x)

asInt :: forall a. R.Typeable a => a -> Maybe Int
asInt x = fmap (\R.HRefl -> x) (R.eqTypeRep (R.typeRep @a) (R.typeRep @Int))

main :: IO ()
main = do
  let shape = Box 1 [Dot, Box 2 [], 'c' :& 0.5]
  print (everywhere (* 10) shape, gmapQ toConstr shape, constrFields (toConstr shape), constrIndex (toConstr ('a' :& 1)))
  print (dataTypeConstrs (dataTypeOf shape), fmap fromConstr (readConstr (dataTypeOf True) "True") :: Maybe Bool)
  print (fromConstrB (fromConstr (toConstr (7 :: Int))) (toConstr (Just ())) :: Maybe Int)
  print (natVal (Proxy @(2 ^ 70 + 1)), someNatVal 3 < someNatVal 4, someNatVal (-1), someSymbolVal "s", sameNat (Proxy @1) (Proxy @1))
  print (asInt 'c', asInt (1 :: Int), R.typeOf (Just 'c'), [1, 2] :: NonEmpty Int)
  print (typeOf (Just 'c', ()), cmpNat (Proxy @2) (Proxy @10), cmpSymbol (Proxy @"b") (Proxy @"a"), heqT @Int @Int)
