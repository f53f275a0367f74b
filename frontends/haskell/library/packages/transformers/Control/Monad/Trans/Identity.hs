-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity (IdentityT (..), mapIdentityT, liftCatch, liftCallCC) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype IdentityT m a = IdentityT {runIdentityT :: m a}
  deriving (Functor, Foldable, Traversable, Applicative, Alternative, Monad, MonadPlus, MonadFail, MonadFix,
    MonadIO, Eq1, Ord1)

instance Show1 m => Show1 (IdentityT m) where
  liftShowsPrec one many precedence (IdentityT m) = showsUnaryWith (liftShowsPrec one many) "IdentityT" precedence m

instance (Eq1 m, Eq a) => Eq (IdentityT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (IdentityT m a) where compare = compare1
instance (Show1 m, Show a) => Show (IdentityT m a) where showsPrec = showsPrec1

instance MonadTrans IdentityT where
  lift = IdentityT

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f = IdentityT . f . runIdentityT

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC body = IdentityT (callCC (\escape -> runIdentityT (body (IdentityT . escape))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch m handler = IdentityT (runIdentityT m `catch` (runIdentityT . handler))

instance Read1 m => Read1 (IdentityT m) where
  liftReadPrec one many = readData (readUnaryWith (liftReadPrec one many) "IdentityT" IdentityT)

instance (Read1 m, Read a) => Read (IdentityT m a) where readsPrec = readsPrec1

deriving instance MonadZip m => MonadZip (IdentityT m)
deriving instance Contravariant m => Contravariant (IdentityT m)
