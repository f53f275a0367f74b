{-# LANGUAGE DataKinds, NoImplicitPrelude, NoStarIsType, TypeFamilies #-}

-- | Numbers and strings in types. The compiler makes the instances of these classes and families.
module Hsc.TypeLits where

import Hsc.Pure

infix 4 <=, <=?
infixl 6 +, -, :<>:
infixl 7 *, `Div`, `Mod`
infixr 8 ^
infixl 5 :$$:

newtype SNat (n :: Nat) = UnsafeSNat Integer
newtype SSymbol (s :: Symbol) = UnsafeSSymbol String

newtype SChar (c :: Char) = UnsafeSChar Char

class KnownChar (c :: Char) where
  charSing :: SChar c

class KnownNat (n :: Nat) where
  natSing :: SNat n

class KnownSymbol (s :: Symbol) where
  symbolSing :: SSymbol s

type family (a :: Nat) + (b :: Nat) :: Nat
type family (a :: Nat) - (b :: Nat) :: Nat
type family (a :: Nat) * (b :: Nat) :: Nat
type family (a :: Nat) ^ (b :: Nat) :: Nat
type family Div (a :: Nat) (b :: Nat) :: Nat
type family Mod (a :: Nat) (b :: Nat) :: Nat
type family Log2 (a :: Nat) :: Nat
type family CmpNat (a :: Nat) (b :: Nat) :: Ordering
type family (a :: Nat) <=? (b :: Nat) :: Bool
type family CmpSymbol (a :: Symbol) (b :: Symbol) :: Ordering
type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol
type family CmpChar (a :: Char) (b :: Char) :: Ordering
type family ConsSymbol (c :: Char) (s :: Symbol) :: Symbol
type family UnconsSymbol (s :: Symbol) :: Maybe (Char, Symbol)
type family CharToNat (c :: Char) :: Nat
type family NatToChar (n :: Nat) :: Char
type family TypeError (message :: ErrorMessage) :: k

type a <= b = (a <=? b) ~ 'True

data ErrorMessage
  = Text Symbol
  | forall t. ShowType t
  | ErrorMessage :<>: ErrorMessage
  | ErrorMessage :$$: ErrorMessage

fromSNat :: SNat n -> Integer
fromSNat (UnsafeSNat n) = n

fromSSymbol :: SSymbol s -> String
fromSSymbol (UnsafeSSymbol s) = s

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal _ = fromSNat (natSing :: SNat n)

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = fromSSymbol (symbolSing :: SSymbol s)

fromSChar :: SChar c -> Char
fromSChar (UnsafeSChar c) = c

charVal :: forall c proxy. KnownChar c => proxy c -> Char
charVal _ = fromSChar (charSing :: SChar c)

instance Show (SChar c) where
  showsPrec precedence c = showParen (precedence > 10) (showString "SChar @" . shows (fromSChar c))

instance Show (SNat n) where
  showsPrec precedence n = showParen (precedence > 10) (showString "SNat @" . shows (fromSNat n))

instance Show (SSymbol s) where
  showsPrec precedence s = showParen (precedence > 10) (showString "SSymbol @" . shows (fromSSymbol s))
