-- The writer transformer. The including module defines how strictly 'onPair' takes a pair apart.
  ( Writer, writer, runWriter, execWriter, mapWriter
  , WriterT (..), execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Functor.Identity
import Text.Read (Read (..))

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}

type Writer w = WriterT w Identity

instance (Eq w, Eq1 m) => Eq1 (WriterT w m) where
  liftEq equal (WriterT a) (WriterT b) = liftEq (liftEq2 equal (==)) a b

instance (Ord w, Ord1 m) => Ord1 (WriterT w m) where
  liftCompare order (WriterT a) (WriterT b) = liftCompare (liftCompare2 order compare) a b

instance (Show w, Show1 m) => Show1 (WriterT w m) where
  liftShowsPrec one many precedence (WriterT m) = showsUnaryWith inner "WriterT" precedence m
    where inner = liftShowsPrec (liftShowsPrec2 one many showsPrec showList) (liftShowList2 one many showsPrec showList)

instance (Eq w, Eq1 m, Eq a) => Eq (WriterT w m a) where (==) = eq1
instance (Ord w, Ord1 m, Ord a) => Ord (WriterT w m a) where compare = compare1
instance (Show w, Show1 m, Show a) => Show (WriterT w m a) where showsPrec = showsPrec1

instance Functor m => Functor (WriterT w m) where
  fmap f = mapWriterT (fmap (onPair (\a w -> (f a, w))))

instance Foldable m => Foldable (WriterT w m) where
  foldMap f = foldMap (f . fst) . runWriterT

instance Traversable m => Traversable (WriterT w m) where
  traverse f = fmap WriterT . traverse (\(a, w) -> fmap (,w) (f a)) . runWriterT

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure a = WriterT (pure (a, mempty))
  left <*> right = WriterT (liftA2 apply (runWriterT left) (runWriterT right))
    where apply = onPair (\f early -> onPair (\a late -> (f a, early <> late)))

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  m >>= k = WriterT $
    runWriterT m >>= onPair (\a early -> runWriterT (k a) >>= onPair (\b late -> return (b, early <> late)))

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail = WriterT . fail

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  left <|> right = WriterT (runWriterT left <|> runWriterT right)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance Monoid w => MonadTrans (WriterT w) where
  lift m = WriterT (m >>= \a -> return (a, mempty))

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO = lift . liftIO

writer :: Monad m => (a, w) -> WriterT w m a
writer = WriterT . return

runWriter :: Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriter :: Writer w a -> w
execWriter = snd . runWriter

mapWriter :: ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter f = mapWriterT (fmap f)

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT m = runWriterT m >>= onPair (\_ w -> return w)

mapWriterT :: (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f = WriterT . f . runWriterT

revise :: Monad m => (a -> w -> (b, w)) -> WriterT w m a -> WriterT w m b
revise f = mapWriterT (>>= onPair (\a w -> return (f a w)))

tell :: Monad m => w -> WriterT w m ()
tell w = writer ((), w)

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = revise (\a w -> ((a, f w), w))

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass = mapWriterT (>>= onPair (\result w -> onPair (\a f -> return (a, f w)) result))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = revise (\a w -> (a, f w))

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (callCC (\escape -> runWriterT (body (\a -> WriterT (escape (a, mempty))))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (runWriterT m `catch` (runWriterT . handler))

instance (Read w, Read1 m) => Read1 (WriterT w m) where
  liftReadPrec one many = readData (readUnaryWith (liftReadPrec pair pairs) "WriterT" WriterT)
    where
      pair = liftReadPrec2 one many readPrec readListPrec
      pairs = liftReadListPrec2Default one many readPrec readListPrec

instance (Read w, Read1 m, Read a) => Read (WriterT w m a) where readsPrec = readsPrec1

instance (Monoid w, MonadZip m) => MonadZip (WriterT w m) where
  mzipWith f (WriterT left) (WriterT right) = WriterT (mzipWith both left right)
    where both = onPair (\a early -> onPair (\b late -> (f a b, early <> late)))

instance Contravariant m => Contravariant (WriterT w m) where
  contramap f = mapWriterT (contramap (onPair (\a w -> (f a, w))))
