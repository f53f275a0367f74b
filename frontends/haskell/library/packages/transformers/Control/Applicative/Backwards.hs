-- | An applicative functor whose effects happen in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Applicative
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype Backwards f a = Backwards {forwards :: f a}
  deriving (Functor, Foldable, Traversable)

instance Applicative f => Applicative (Backwards f) where
  pure = Backwards . pure
  Backwards f <*> Backwards a = Backwards (a <**> f)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards a <|> Backwards b = Backwards (a <|> b)

deriving instance Eq1 f => Eq1 (Backwards f)
deriving instance Ord1 f => Ord1 (Backwards f)
deriving instance Contravariant f => Contravariant (Backwards f)

instance Show1 f => Show1 (Backwards f) where
  liftShowsPrec one many precedence (Backwards x) = showsUnaryWith (liftShowsPrec one many) "Backwards" precedence x

instance Read1 f => Read1 (Backwards f) where
  liftReadPrec one many = readData (readUnaryWith (liftReadPrec one many) "Backwards" Backwards)

instance (Eq1 f, Eq a) => Eq (Backwards f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Backwards f a) where compare = compare1
instance (Show1 f, Show a) => Show (Backwards f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Backwards f a) where readsPrec = readsPrec1
