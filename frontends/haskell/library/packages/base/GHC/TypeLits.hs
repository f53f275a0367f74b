{-# LANGUAGE DataKinds, GADTs, MagicHash, NoStarIsType, PatternSynonyms, ViewPatterns #-}

-- | Numbers and strings in types.
module GHC.TypeLits
  ( Natural, Nat, Symbol, KnownNat (..), natVal, KnownSymbol (..), symbolVal
  , SomeNat (..), SomeSymbol (..), someNatVal, someSymbolVal, sameNat, sameSymbol
  , KnownChar (..), charVal, SomeChar (..), someCharVal, sameChar, cmpChar, SChar (SChar), fromSChar, withKnownChar
  , CmpChar, ConsSymbol, UnconsSymbol, CharToNat, NatToChar, natVal', symbolVal'
  , SNat (SNat), fromSNat, withSomeSNat, withKnownNat, SSymbol (SSymbol), fromSSymbol, withSomeSSymbol, withKnownSymbol
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), Div, Mod, Log2, AppendSymbol, CmpNat, CmpSymbol
  , OrderingI (..), cmpNat, cmpSymbol, TypeError, ErrorMessage (..)
  ) where

import Data.Ord (comparing)
import Data.Proxy
import Data.Type.Equality
import Data.Type.Ord (OrderingI (..))
import Hsc.Prim
import Hsc.TypeLits
import Hsc.Unboxed.Kinds (Proxy#)
import Numeric.Natural

data SomeNat = forall n. KnownNat n => SomeNat (Proxy n)
data SomeSymbol = forall s. KnownSymbol s => SomeSymbol (Proxy s)

data SomeChar = forall c. KnownChar c => SomeChar (Proxy c)

data Holds c = c => Holds

pattern SNat :: forall n. () => KnownNat n => SNat n
pattern SNat <- ((\n -> withKnownNat n Holds) -> (Holds :: Holds (KnownNat n))) where SNat = natSing
{-# COMPLETE SNat #-}

pattern SSymbol :: forall s. () => KnownSymbol s => SSymbol s
pattern SSymbol <- ((\s -> withKnownSymbol s Holds) -> (Holds :: Holds (KnownSymbol s))) where SSymbol = symbolSing
{-# COMPLETE SSymbol #-}

pattern SChar :: forall c. () => KnownChar c => SChar c
pattern SChar <- ((\c -> withKnownChar c Holds) -> (Holds :: Holds (KnownChar c))) where SChar = charSing
{-# COMPLETE SChar #-}

natVal' :: KnownNat n => Proxy# n -> Integer
natVal' = natVal

symbolVal' :: KnownSymbol s => Proxy# s -> String
symbolVal' = symbolVal

withKnownChar :: forall c r. SChar c -> (KnownChar c => r) -> r
withKnownChar c body = supplyChar (NeedsChar body :: NeedsChar c r) c

newtype NeedsChar c r = NeedsChar (KnownChar c => r)

foreign import prim "with_dictionary Hsc.TypeLits.KnownChar" supplyChar :: NeedsChar c r -> SChar c -> r

someCharVal :: Char -> SomeChar
someCharVal = hide . UnsafeSChar
  where
    hide :: forall c. SChar c -> SomeChar
    hide c = withKnownChar c (SomeChar (Proxy :: Proxy c))

sameChar :: (KnownChar a, KnownChar b) => proxy a -> proxy' b -> Maybe (a :~: b)
sameChar a b = equalIf (charVal a == charVal b)

cmpChar :: (KnownChar a, KnownChar b) => proxy a -> proxy' b -> OrderingI a b
cmpChar a b = trustOrder (compare (charVal a) (charVal b))

withKnownNat :: forall n r. SNat n -> (KnownNat n => r) -> r
withKnownNat n body = supplyNat (NeedsNat body :: NeedsNat n r) n

withKnownSymbol :: forall s r. SSymbol s -> (KnownSymbol s => r) -> r
withKnownSymbol s body = supplySymbol (NeedsSymbol body :: NeedsSymbol s r) s

newtype NeedsNat n r = NeedsNat (KnownNat n => r)
newtype NeedsSymbol s r = NeedsSymbol (KnownSymbol s => r)

foreign import prim "with_dictionary Hsc.TypeLits.KnownNat" supplyNat :: NeedsNat n r -> SNat n -> r
foreign import prim "with_dictionary Hsc.TypeLits.KnownSymbol" supplySymbol :: NeedsSymbol s r -> SSymbol s -> r

withSomeSNat :: Integer -> (forall n. Maybe (SNat n) -> r) -> r
withSomeSNat n use = use (if n < 0 then Nothing else Just (UnsafeSNat n))

withSomeSSymbol :: String -> (forall s. SSymbol s -> r) -> r
withSomeSSymbol s use = use (UnsafeSSymbol s)

someNatVal :: Integer -> Maybe SomeNat
someNatVal number = withSomeSNat number (fmap hide)
  where
    hide :: forall n. SNat n -> SomeNat
    hide n = withKnownNat n (SomeNat (Proxy :: Proxy n))

someSymbolVal :: String -> SomeSymbol
someSymbolVal text = withSomeSSymbol text hide
  where
    hide :: forall s. SSymbol s -> SomeSymbol
    hide s = withKnownSymbol s (SomeSymbol (Proxy :: Proxy s))

sameNat :: (KnownNat a, KnownNat b) => proxy a -> proxy' b -> Maybe (a :~: b)
sameNat a b = equalIf (natVal a == natVal b)

sameSymbol :: (KnownSymbol a, KnownSymbol b) => proxy a -> proxy' b -> Maybe (a :~: b)
sameSymbol a b = equalIf (symbolVal a == symbolVal b)

equalIf :: forall a b. Bool -> Maybe (a :~: b)
equalIf same = if same then Just (unsafeCoerce (Refl :: a :~: a)) else Nothing

cmpNat :: (KnownNat a, KnownNat b) => proxy a -> proxy' b -> OrderingI a b
cmpNat a b = trustOrder (compare (natVal a) (natVal b))

cmpSymbol :: (KnownSymbol a, KnownSymbol b) => proxy a -> proxy' b -> OrderingI a b
cmpSymbol a b = trustOrder (compare (symbolVal a) (symbolVal b))

trustOrder :: Ordering -> OrderingI a b
trustOrder LT = unsafeCoerce (LTI :: OrderingI 0 1)
trustOrder EQ = unsafeCoerce (EQI :: OrderingI 0 0)
trustOrder GT = unsafeCoerce (GTI :: OrderingI 1 0)

hiddenNat :: SomeNat -> Integer
hiddenNat (SomeNat n) = natVal n

hiddenSymbol :: SomeSymbol -> String
hiddenSymbol (SomeSymbol s) = symbolVal s

instance Eq SomeNat where x == y = compare x y == EQ
instance Ord SomeNat where compare = comparing hiddenNat
instance Show SomeNat where showsPrec precedence = showsPrec precedence . hiddenNat
instance Read SomeNat where
  readsPrec precedence text = [(n, rest) | (number, rest) <- readsPrec precedence text, Just n <- [someNatVal number]]
instance Read SomeSymbol where
  readsPrec precedence text = [(someSymbolVal name, rest) | (name, rest) <- readsPrec precedence text]
instance Eq SomeSymbol where x == y = compare x y == EQ
instance Ord SomeSymbol where compare = comparing hiddenSymbol
instance Show SomeSymbol where showsPrec precedence = showsPrec precedence . hiddenSymbol
