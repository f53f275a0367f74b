-- The state transformer. The including module defines how strictly 'onPair' takes a pair apart.
  ( State, state, runState, evalState, execState, mapState, withState
  , StateT (..), evalStateT, execStateT, mapStateT, withStateT
  , get, put, modify, modify', modifyM, gets
  , liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  fmap f = mapStateT (fmap (onPair (\a s -> (f a, s))))

instance Monad m => Applicative (StateT s m) where
  pure a = StateT (\s -> return (a, s))
  (<*>) = ap
  m *> next = m >>= const next

instance Monad m => Monad (StateT s m) where
  m >>= k = StateT $ \s -> do
    result <- runStateT m s
    onPair (\a after -> runStateT (k a) after) result

instance MonadFail m => MonadFail (StateT s m) where
  fail message = StateT (\_ -> fail message)

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (const mzero)
  left <|> right = StateT (\s -> runStateT left s `mplus` runStateT right s)

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\result -> runStateT (f (fst result)) s))

instance MonadTrans (StateT s) where
  lift m = StateT (\s -> m >>= \a -> return (a, s))

instance MonadIO m => MonadIO (StateT s m) where
  liftIO = lift . liftIO

state :: Monad m => (s -> (a, s)) -> StateT s m a
state step = StateT (\s -> return (step s))

runState :: State s a -> s -> (a, s)
runState m s = runIdentity (runStateT m s)

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

execState :: State s a -> s -> s
execState m s = snd (runState m s)

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f = mapStateT (fmap f)

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT m s = runStateT m s >>= onPair (\a _ -> return a)

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT m s = runStateT m s >>= onPair (\_ after -> return after)

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f m = StateT (\s -> f (runStateT m s))

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f m = StateT (\s -> runStateT m (f s))

get :: Monad m => StateT s m s
get = gets id

gets :: Monad m => (s -> a) -> StateT s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> StateT s m ()
put s = modify (const s)

modify :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))

modify' :: Monad m => (s -> s) -> StateT s m ()
modify' f = get >>= \s -> put $! f s

modifyM :: Functor m => (s -> m s) -> StateT s m ()
modifyM f = StateT (fmap ((),) . f)

-- | Escaping restores the state from before the call.
liftCallCC :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC callCC body =
  StateT $ \s -> callCC $ \escape -> runStateT (body (\a -> StateT (\_ -> escape (a, s)))) s

-- | Escaping keeps the current state.
liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC' callCC body =
  StateT $ \s -> callCC $ \escape -> runStateT (body (StateT . curry escape)) s

liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch m handler = StateT (\s -> runStateT m s `catch` \e -> runStateT (handler e) s)

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen = mapStateT (listen >=> onPair (\result w -> onPair (\a s -> return ((a, w), s)) result))

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass = mapStateT (\m -> pass (m >>= onPair (\result s -> onPair (\a f -> return ((a, s), f)) result)))

instance Contravariant m => Contravariant (StateT s m) where
  contramap f = mapStateT (contramap (onPair (\a s -> (f a, s))))
