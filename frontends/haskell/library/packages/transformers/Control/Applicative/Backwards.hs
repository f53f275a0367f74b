-- | An applicative functor whose effects happen in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Applicative

newtype Backwards f a = Backwards {forwards :: f a}
  deriving (Functor, Foldable, Traversable)

instance Applicative f => Applicative (Backwards f) where
  pure = Backwards . pure
  Backwards f <*> Backwards a = Backwards (a <**> f)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards a <|> Backwards b = Backwards (a <|> b)
