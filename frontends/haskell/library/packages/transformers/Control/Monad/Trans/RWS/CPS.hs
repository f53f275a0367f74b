-- | Computations with an environment, a state, and output that accumulates strictly.
module Control.Monad.Trans.RWS.CPS
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS
  , RWST, rwsT, runRWST, evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor
  , state, get, put, modify, gets, liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Identity

-- | Is given the output so far.
newtype RWST r w s m a = RWST {continue :: r -> s -> w -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  fmap f m = RWST (\r s w -> fmap (\(a, end, output) -> (f a, end, output)) (continue m r s w))

instance Monad m => Applicative (RWST r w s m) where
  pure a = RWST (\_ s w -> return (a, s, w))
  (<*>) = ap

instance Monad m => Monad (RWST r w s m) where
  m >>= k = RWST (\r s w -> continue m r s w >>= \(a, middle, output) -> continue (k a) r middle output)

instance MonadFail m => MonadFail (RWST r w s m) where
  fail = lift . fail

instance MonadPlus m => Alternative (RWST r w s m) where
  empty = lift mzero
  left <|> right = RWST (\r s w -> continue left r s w `mplus` continue right r s w)

instance MonadPlus m => MonadPlus (RWST r w s m)

instance MonadFix m => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s w -> mfix (\ ~(a, _, _) -> continue (f a) r s w))

instance MonadTrans (RWST r w s) where
  lift m = RWST (\_ s w -> fmap (,s,w) m)

instance MonadIO m => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

rwsT :: (Functor m, Monoid w) => (r -> s -> m (a, s, w)) -> RWST r w s m a
rwsT f = RWST (\r s early -> fmap (\(a, end, late) -> (a,end,) $! early <> late) (f r s))

runRWST :: Monoid w => RWST r w s m a -> r -> s -> m (a, s, w)
runRWST m r s = continue m r s mempty

evalRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = fmap (\(a, _, w) -> (a, w)) (runRWST m r s)

execRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (s, w)
execRWST m = evalRWST (m >> get)

mapRWST :: (Monad n, Monoid w, Monoid v) => (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f m = rwsT (\r -> f . runRWST m r)

withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f m = RWST (\r -> uncurry (continue m) . f r)

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = rwsT (\r -> Identity . f r)

runRWS :: Monoid w => RWS r w s a -> r -> s -> (a, s, w)
runRWS m r = runIdentity . runRWST m r

evalRWS :: Monoid w => RWS r w s a -> r -> s -> (a, w)
evalRWS m r = runIdentity . evalRWST m r

execRWS :: Monoid w => RWS r w s a -> r -> s -> (s, w)
execRWS m r = runIdentity . execRWST m r

mapRWS :: (Monoid w, Monoid v) => ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS f = mapRWST (fmap f)

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

reader, asks :: Monad m => (r -> a) -> RWST r w s m a
reader = asks
asks f = RWST (\r s w -> return (f r, s, w))

ask :: Monad m => RWST r w s m r
ask = asks id

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (continue m . f)

writer :: (Monoid w, Monad m) => (a, w) -> RWST r w s m a
writer (a, late) = RWST (\_ s early -> let !output = early <> late in return (a, s, output))

tell :: (Monoid w, Monad m) => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: (Monoid w, Monad m) => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\(a, s, w) -> ((a, f w), s, w)))

pass :: (Monoid w, Monoid v, Monad m) => RWST r w s m (a, w -> v) -> RWST r v s m a
pass = mapRWST (fmap (\((a, f), s, w) -> (a, s, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = pass . fmap (,f)

state :: Monad m => (s -> (a, s)) -> RWST r w s m a
state step = RWST (\_ s w -> case step s of (a, after) -> return (a, after, w))

get :: Monad m => RWST r w s m s
get = gets id

gets :: Monad m => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> RWST r w s m ()
put = modify . const

modify :: Monad m => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

-- | Escaping restores the state from before the call; with the primed one, it keeps the current state.
liftCallCC, liftCallCC' :: CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC = escapingWith const
liftCallCC' = escapingWith (const id)

escapingWith :: (s -> s -> s) -> CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
escapingWith choose callCC body = RWST $ \r s w ->
  callCC $ \escape -> continue (body (\a -> RWST (\_ now _ -> escape (a, choose s now, w)))) r s w

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler = RWST (\r s w -> continue m r s w `catch` \e -> continue (handler e) r s w)
