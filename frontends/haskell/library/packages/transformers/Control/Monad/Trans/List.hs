-- | Computations with many results. This is only a monad over one whose effects commute.
module Control.Monad.Trans.List (ListT (..), mapListT, liftCallCC, liftCatch) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Classes
import Data.Functor.Contravariant

newtype ListT m a = ListT {runListT :: m [a]} deriving (Functor, Foldable, Traversable)

instance Applicative m => Applicative (ListT m) where
  pure x = ListT (pure [x])
  ListT fs <*> ListT xs = ListT (liftA2 (<*>) fs xs)

instance Applicative m => Alternative (ListT m) where
  empty = ListT (pure [])
  ListT xs <|> ListT ys = ListT (liftA2 (++) xs ys)

instance Monad m => Monad (ListT m) where ListT m >>= k = ListT (m >>= fmap concat . mapM (runListT . k))
instance Monad m => MonadFail (ListT m) where fail _ = empty
instance Monad m => MonadPlus (ListT m)
instance MonadIO m => MonadIO (ListT m) where liftIO = lift . liftIO
instance MonadTrans ListT where lift = ListT . liftM pure
instance MonadZip m => MonadZip (ListT m) where mzipWith f (ListT xs) (ListT ys) = ListT (mzipWith (zipWith f) xs ys)
instance Contravariant m => Contravariant (ListT m) where contramap f = mapListT (contramap (map f))

instance MonadFix m => MonadFix (ListT m) where
  mfix f = ListT $ mfix (runListT . f . head) >>= \results -> case results of
    [] -> return []
    first : _ -> (first :) <$> runListT (mfix (mapListT (fmap (drop 1)) . f))

instance Eq1 m => Eq1 (ListT m) where liftEq equal (ListT a) (ListT b) = liftEq (liftEq equal) a b
instance Ord1 m => Ord1 (ListT m) where liftCompare order (ListT a) (ListT b) = liftCompare (liftCompare order) a b

instance Show1 m => Show1 (ListT m) where
  liftShowsPrec one many precedence (ListT m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one many) (liftShowList one many)) "ListT" precedence m

instance Read1 m => Read1 (ListT m) where
  liftReadPrec one many = readData (readUnaryWith (liftReadPrec many (liftReadListPrecDefault one many)) "ListT" ListT)

instance (Eq1 m, Eq a) => Eq (ListT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (ListT m a) where compare = compare1
instance (Show1 m, Show a) => Show (ListT m a) where showsPrec = showsPrec1
instance (Read1 m, Read a) => Read (ListT m a) where readsPrec = readsPrec1

mapListT :: (m [a] -> n [b]) -> ListT m a -> ListT n b
mapListT f = ListT . f . runListT

liftCallCC :: CallCC m [a] [b] -> CallCC (ListT m) a b
liftCallCC callCC body = ListT (callCC (\escape -> runListT (body (ListT . escape . pure))))

liftCatch :: Catch e m [a] -> Catch e (ListT m) a
liftCatch catch m handler = ListT (runListT m `catch` (runListT . handler))
