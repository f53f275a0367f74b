-- Reader, writer and state in one layer. The including module defines how strictly 'onResult'
-- takes a result apart.
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS
  , RWST (..), evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor
  , state, get, put, modify, gets, liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f = mapRWST (fmap (onResult (\a s w -> (f a, s, w))))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure a = RWST (\_ s -> return (a, s, mempty))
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  m >>= k = RWST $ \r start -> runRWST m r start >>= onResult (\a middle early ->
    runRWST (k a) r middle >>= onResult (\b end late -> return (b, end, early <> late)))

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail message = RWST (\_ _ -> fail message)

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  left <|> right = RWST (\r s -> runRWST left r s `mplus` runRWST right r s)

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(a, _, _) -> runRWST (f a) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift m = RWST (\_ s -> m >>= \a -> return (a, s, mempty))

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

rws :: (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r s -> Identity (f r s))

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS m r s = runIdentity (runRWST m r s)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = case runRWS m r s of (a, _, w) -> (a, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS m r s = case runRWS m r s of (_, end, w) -> (end, w)

mapRWS :: ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS f = mapRWST (fmap f)

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = runRWST m r s >>= onResult (\a _ w -> return (a, w))

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST m r s = runRWST m r s >>= onResult (\_ end w -> return (end, w))

mapRWST :: (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f m = RWST (\r s -> f (runRWST m r s))

withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f m = RWST (\r s -> uncurry (runRWST m) (f r s))

reader :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader = asks

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = asks id

asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
asks f = RWST (\r s -> return (f r, s, mempty))

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (runRWST m . f)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (a, w) = RWST (\_ s -> return (a, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (>>= onResult (\a s w -> return ((a, f w), s, w)))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (>>= onResult (\ ~(a, f) s w -> return (a, s, f w)))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = mapRWST (>>= onResult (\a s w -> return (a, s, f w)))

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state step = RWST (\_ s -> onResult (\a after _ -> return (a, after, mempty)) (asResult (step s)))
  where asResult (a, after) = (a, after, ())

get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put s = modify (const s)

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

-- | Escaping restores the state from before the call.
liftCallCC :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC body =
  RWST $ \r s -> callCC $ \escape -> runRWST (body (\a -> RWST (\_ _ -> escape (a, s, mempty)))) r s

-- | Escaping keeps the current state.
liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC' callCC body =
  RWST $ \r s -> callCC $ \escape -> runRWST (body (\a -> RWST (\_ now -> escape (a, now, mempty)))) r s

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler = RWST (\r s -> runRWST m r s `catch` \e -> runRWST (handler e) r s)

instance Contravariant m => Contravariant (RWST r w s m) where
  contramap f = mapRWST (contramap (onResult (\a s w -> (f a, s, w))))
