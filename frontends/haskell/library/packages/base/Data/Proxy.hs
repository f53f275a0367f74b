-- | A value that stands for a type.
module Data.Proxy (Proxy (..), asProxyTypeOf, KProxy (..)) where

import Hsc.Ix
import Hsc.Pure

data Proxy t = Proxy deriving (Show, Read, Bounded, Enum, Ix)

data KProxy (t :: Type) = KProxy

asProxyTypeOf :: a -> proxy a -> a
asProxyTypeOf = const

instance Eq (Proxy t) where
  _ == _ = True

instance Ord (Proxy t) where
  compare _ _ = EQ

instance Semigroup (Proxy t) where
  _ <> _ = Proxy

instance Monoid (Proxy t) where
  mempty = Proxy

instance Functor Proxy where
  fmap _ _ = Proxy

instance Applicative Proxy where
  pure _ = Proxy
  _ <*> _ = Proxy

instance Alternative Proxy where
  empty = Proxy
  _ <|> _ = Proxy

instance Monad Proxy where
  _ >>= _ = Proxy

instance MonadPlus Proxy

instance Foldable Proxy where
  foldr _ end _ = end

instance Traversable Proxy where
  traverse _ _ = pure Proxy
