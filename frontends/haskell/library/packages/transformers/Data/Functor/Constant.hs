-- | The functor that ignores its argument.
module Data.Functor.Constant (Constant (..)) where

newtype Constant a b = Constant {getConstant :: a}
  deriving (Eq, Ord, Functor, Foldable, Traversable, Semigroup, Monoid)

instance Show a => Show (Constant a b) where
  showsPrec precedence (Constant a) = showParen (precedence > 10) (showString "Constant " . showsPrec 11 a)

instance Monoid a => Applicative (Constant a) where
  pure _ = Constant mempty
  Constant a <*> Constant b = Constant (a <> b)
