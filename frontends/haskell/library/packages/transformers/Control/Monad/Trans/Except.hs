-- | Computations that may stop with an exception value.
module Control.Monad.Trans.Except
  ( Except, except, runExcept, mapExcept, withExcept
  , ExceptT (ExceptT), runExceptT, mapExceptT, withExceptT
  , throwE, catchE, handleE, tryE, finallyE, liftCallCC, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Bifunctor (first)
import Data.Either (fromRight)
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype ExceptT e m a = ExceptT (m (Either e a))
  deriving (Functor, Foldable, Traversable)

type Except e = ExceptT e Identity

instance (Eq e, Eq1 m) => Eq1 (ExceptT e m) where
  liftEq equal (ExceptT a) (ExceptT b) = liftEq (liftEq equal) a b

instance (Ord e, Ord1 m) => Ord1 (ExceptT e m) where
  liftCompare order (ExceptT a) (ExceptT b) = liftCompare (liftCompare order) a b

instance (Show e, Show1 m) => Show1 (ExceptT e m) where
  liftShowsPrec one many precedence (ExceptT m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one many) (liftShowList one many)) "ExceptT" precedence m

instance (Eq e, Eq1 m, Eq a) => Eq (ExceptT e m a) where (==) = eq1
instance (Ord e, Ord1 m, Ord a) => Ord (ExceptT e m a) where compare = compare1
instance (Show e, Show1 m, Show a) => Show (ExceptT e m a) where showsPrec = showsPrec1

instance Monad m => Applicative (ExceptT e m) where
  pure a = except (Right a)
  (<*>) = ap
  m *> next = m >>= const next

instance Monad m => Monad (ExceptT e m) where
  m >>= k = ExceptT (runExceptT m >>= either (return . Left) (runExceptT . k))

instance MonadFail m => MonadFail (ExceptT e m) where
  fail = ExceptT . fail

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  left <|> right = left `catchE` \e -> mapExceptT (fmap (either (Left . (e <>)) Right)) right

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . fromRight failed))
    where failed = error "mfix (ExceptT): inner computation returned Left value"

instance MonadTrans (ExceptT e) where
  lift = ExceptT . liftM Right

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO = lift . liftIO

except :: Monad m => Either e a -> ExceptT e m a
except = ExceptT . return

runExcept :: Except e a -> Either e a
runExcept = runIdentity . runExceptT

mapExcept :: (Either e a -> Either d b) -> Except e a -> Except d b
mapExcept f = mapExceptT (fmap f)

withExcept :: (e -> d) -> Except e a -> Except d a
withExcept = withExceptT

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT m) = m

mapExceptT :: (m (Either e a) -> n (Either d b)) -> ExceptT e m a -> ExceptT d n b
mapExceptT f = ExceptT . f . runExceptT

withExceptT :: Functor m => (e -> d) -> ExceptT e m a -> ExceptT d m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

throwE :: Monad m => e -> ExceptT e m a
throwE = except . Left

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT d m a) -> ExceptT d m a
catchE m handler = ExceptT (runExceptT m >>= either (runExceptT . handler) (return . Right))

handleE :: Monad m => (e -> ExceptT d m a) -> ExceptT e m a -> ExceptT d m a
handleE = flip catchE

tryE :: Monad m => ExceptT e m a -> ExceptT e m (Either e a)
tryE = lift . runExceptT

finallyE :: Monad m => ExceptT e m a -> ExceptT e m () -> ExceptT e m a
finallyE m sequel = tryE m >>= \outcome -> sequel >> except outcome

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC body = ExceptT (callCC (\escape -> runExceptT (body (ExceptT . escape . Right))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (listen >=> \(outcome, w) -> return (fmap (,w) outcome))

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT (pass . liftM (either (\e -> (Left e, id)) (first Right)))

instance (Read e, Read1 m) => Read1 (ExceptT e m) where
  liftReadPrec one many =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one many) (liftReadListPrecDefault one many)) "ExceptT" ExceptT)

instance (Read e, Read1 m, Read a) => Read (ExceptT e m a) where readsPrec = readsPrec1

instance MonadZip m => MonadZip (ExceptT e m) where
  mzipWith f (ExceptT a) (ExceptT b) = ExceptT (mzipWith (liftA2 f) a b)

instance Contravariant m => Contravariant (ExceptT e m) where
  contramap f = mapExceptT (contramap (fmap f))
