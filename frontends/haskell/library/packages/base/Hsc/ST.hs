{-# LANGUAGE RoleAnnotations #-}

-- | The strict state-thread monad, which is 'IO' under another name.
module Hsc.ST where

import Control.Monad.Fix (MonadFix (..))
import Data.Kind (Type)
import Hsc.Exception (NonTermination (..), throw)
import Hsc.IO.Unsafe
import Hsc.Prim (runIO)

newtype ST (s :: Type) a = ST (IO a)
  deriving (Functor, Applicative, Monad)
type role ST nominal representational

data RealWorld

instance Semigroup a => Semigroup (ST s a) where
  ST first <> ST second = ST (first <> second)

instance Monoid a => Monoid (ST s a) where
  mempty = ST mempty

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance MonadFix (ST s) where
  mfix = fixST

instance Show (ST s a) where
  show _ = "<<ST action>>"

runST :: (forall s. ST s a) -> a
runST action = runIO (unsafeSTToIO action)

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (fixOr (throw NonTermination) (unsafeSTToIO . f))

stToIO :: ST RealWorld a -> IO a
stToIO = unsafeSTToIO

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO (ST action) = action

unsafeIOToST :: IO a -> ST s a
unsafeIOToST = ST

unsafeInterleaveST, unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeInterleaveST (ST action) = ST (unsafeInterleaveIO action)
unsafeDupableInterleaveST = unsafeInterleaveST
