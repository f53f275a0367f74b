-- | Computations that may stop without a result.
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, hoistMaybe, maybeToExceptT, exceptToMaybeT
  , liftCallCC, liftCatch, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..), runExceptT)
import Control.Monad.Zip
import Data.Bifunctor (first)
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Maybe (fromMaybe)

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}
  deriving (Functor, Foldable, Traversable)

instance Eq1 m => Eq1 (MaybeT m) where
  liftEq equal (MaybeT a) (MaybeT b) = liftEq (liftEq equal) a b

instance Ord1 m => Ord1 (MaybeT m) where
  liftCompare order (MaybeT a) (MaybeT b) = liftCompare (liftCompare order) a b

instance Show1 m => Show1 (MaybeT m) where
  liftShowsPrec one many precedence (MaybeT m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one many) (liftShowList one many)) "MaybeT" precedence m

instance (Eq1 m, Eq a) => Eq (MaybeT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (MaybeT m a) where compare = compare1
instance (Show1 m, Show a) => Show (MaybeT m a) where showsPrec = showsPrec1

instance Monad m => Applicative (MaybeT m) where
  pure = hoistMaybe . Just
  (<*>) = ap
  m *> next = m >>= const next

instance Monad m => Monad (MaybeT m) where
  m >>= k = MaybeT (runMaybeT m >>= maybe (return Nothing) (runMaybeT . k))

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance Monad m => Alternative (MaybeT m) where
  empty = hoistMaybe Nothing
  left <|> right = MaybeT (runMaybeT left >>= \found -> maybe (runMaybeT right) (\_ -> return found) found)

instance Monad m => MonadPlus (MaybeT m)

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe (error "mfix (MaybeT): inner computation returned Nothing")))

instance MonadTrans MaybeT where
  lift = MaybeT . liftM Just

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO = lift . liftIO

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f = MaybeT . f . runMaybeT

hoistMaybe :: Applicative m => Maybe a -> MaybeT m a
hoistMaybe = MaybeT . pure

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e = ExceptT . fmap (maybe (Left e) Right) . runMaybeT

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT = MaybeT . fmap (either (const Nothing) Just) . runExceptT

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC body = MaybeT (callCC (\escape -> runMaybeT (body (MaybeT . escape . Just))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch m handler = MaybeT (runMaybeT m `catch` (runMaybeT . handler))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (listen >=> \(found, w) -> return (fmap (,w) found))

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT (pass . liftM (maybe (Nothing, id) (first Just)))

instance Read1 m => Read1 (MaybeT m) where
  liftReadPrec one many =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one many) (liftReadListPrecDefault one many)) "MaybeT" MaybeT)

instance (Read1 m, Read a) => Read (MaybeT m a) where readsPrec = readsPrec1

instance MonadZip m => MonadZip (MaybeT m) where
  mzipWith f (MaybeT a) (MaybeT b) = MaybeT (mzipWith (liftA2 f) a b)

instance Contravariant m => Contravariant (MaybeT m) where
  contramap f = mapMaybeT (contramap (fmap f))
