-- | State threads whose steps run only when a later result needs them.
module Control.Monad.ST.Lazy (ST, runST, fixST, strictToLazyST, lazyToStrictST, RealWorld, stToIO) where

import Control.Monad (ap, liftM)
import Control.Monad.Fix (MonadFix (..))
import Data.Kind (Type)
import Hsc.Exception.Handling (evaluate)
import Hsc.IO.Unsafe (unsafePerformIO)
import Hsc.ST (RealWorld)
import qualified Hsc.ST as Strict

-- | Evaluating a token runs all the steps before it.
data Token = Token

newtype ST (s :: Type) a = ST (Token -> (a, Token))

step :: ST s a -> Token -> (a, Token)
step (ST f) = f

instance Functor (ST s) where
  fmap = liftM

instance Applicative (ST s) where
  pure x = ST (x,)
  (<*>) = ap

instance Monad (ST s) where
  m >>= k = ST (\before -> let (x, after) = step m before in step (k x) after)

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance MonadFix (ST s) where
  mfix = fixST

runST :: (forall s. ST s a) -> a
runST m = fst (step m Token)

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (\before -> let outcome = step (f (fst outcome)) before in outcome)

strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST m = ST (\before -> unsafePerformIO (evaluate before >> fmap (,Token) (Strict.unsafeSTToIO m)))
{-# NOINLINE strictToLazyST #-}

lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST m = Strict.ST $ do
  (x, after) <- evaluate Token >>= evaluate . step m
  x <$ evaluate after

stToIO :: ST RealWorld a -> IO a
stToIO = Strict.stToIO . lazyToStrictST
