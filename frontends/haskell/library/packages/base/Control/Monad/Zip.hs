-- | Monads whose contents can be paired by position.
module Control.Monad.Zip (MonadZip (..)) where

import Data.Complex (Complex)
import Data.Functor.Identity
import Data.Monoid
import Data.Ord (Down)
import Data.Proxy
import Data.Tuple ()
import Hsc.Generics
import Hsc.Pure

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  munzip :: m (a, b) -> (m a, m b)
  mzip = mzipWith (,)
  mzipWith f xs ys = fmap (uncurry f) (mzip xs ys)
  munzip pairs = (fmap fst pairs, fmap snd pairs)
  {-# MINIMAL mzip | mzipWith #-}

instance MonadZip [] where
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where
  mzipWith f ~(x :| xs) ~(y :| ys) = f x y :| zipWith f xs ys

instance MonadZip f => MonadZip (Alt f) where
  mzipWith f (Alt xs) (Alt ys) = Alt (mzipWith f xs ys)

instance MonadZip Maybe where mzipWith = liftM2
instance MonadZip Identity where mzipWith = liftM2
instance MonadZip Solo where mzipWith = liftM2
instance MonadZip Proxy where mzipWith = liftM2
instance MonadZip Down where mzipWith = liftM2
instance MonadZip Dual where mzipWith = liftM2
instance MonadZip Sum where mzipWith = liftM2
instance MonadZip Product where mzipWith = liftM2
instance MonadZip First where mzipWith = liftM2
instance MonadZip Last where mzipWith = liftM2

instance MonadZip Complex where mzipWith = liftA2
instance MonadZip U1 where mzipWith = liftM2
instance MonadZip Par1 where mzipWith = liftM2
instance MonadZip f => MonadZip (Rec1 f) where mzipWith f (Rec1 xs) (Rec1 ys) = Rec1 (mzipWith f xs ys)
instance MonadZip f => MonadZip (M1 i c f) where mzipWith f (M1 xs) (M1 ys) = M1 (mzipWith f xs ys)

instance (MonadZip f, MonadZip g) => MonadZip (f :*: g) where
  mzipWith f (x :*: y) (u :*: v) = mzipWith f x u :*: mzipWith f y v
