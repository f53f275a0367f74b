{-# LANGUAGE NoImplicitPrelude #-}

-- | The classes from 'Functor' to 'MonadPlus', at the Prelude's types.
module Hsc.Monad where

import Hsc.Base
import Hsc.Monoid
import Hsc.Prim

infixl 4 <$>, <$, <*>, <*, *>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  (<$) x = fmap (const x)
  {-# MINIMAL fmap #-}

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  fs <*> xs = liftA2 id fs xs
  liftA2 f xs ys = fmap f xs <*> ys
  xs *> ys = (id <$ xs) <*> ys
  xs <* ys = liftA2 const xs ys
  {-# MINIMAL pure, ((<*>) | liftA2) #-}

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  first >> second = first >>= \_ -> second
  return = pure

  -- | An action as it is, where the monad is 'IO' under any name. See Note [Hidden methods].
  embeddedIO :: IO a -> Maybe (m a)
  embeddedIO _ = Nothing
  {-# MINIMAL (>>=) #-}

class Monad m => MonadFail m where
  fail :: String -> m a

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some item = let atLeastOne = liftA2 (:) item (atLeastOne <|> pure []) in atLeastOne
  many item = let anyNumber = liftA2 (:) item anyNumber <|> pure [] in anyNumber
  {-# MINIMAL empty, (<|>) #-}

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

(<$>) :: Functor f => (a -> b) -> f a -> f b
(<$>) = fmap

void :: Functor f => f a -> f ()
void action = () <$ action

(=<<) :: Monad m => (a -> m b) -> m a -> m b
f =<< action = action >>= f

when, unless :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
unless condition action = if condition then pure () else action

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty

join :: Monad m => m (m a) -> m a
join action = action >>= id

liftM :: Monad m => (a -> b) -> m a -> m b
liftM f action = action >>= \x -> return (f x)

liftM2 :: Monad m => (a -> b -> c) -> m a -> m b -> m c
liftM2 f first second = first >>= \x -> second >>= \y -> return (f x y)

ap :: Monad m => m (a -> b) -> m a -> m b
ap = liftM2 id

instance Functor IO where
  fmap f action = bindIO action (\x -> returnIO (f x))

instance Applicative IO where
  pure = returnIO
  (<*>) = ap
  liftA2 = liftM2
  first *> second = bindIO first (\_ -> second)

instance Monad IO where
  (>>=) = bindIO
  embeddedIO = Just

instance MonadFail IO where
  fail = raiseUserError

instance Alternative IO where
  empty = raiseUserError "mzero"
  (<|>) = recoverFromIOError

instance MonadPlus IO

foreign import prim "link Hsc.IO.Error.failIO" raiseUserError :: String -> IO a
foreign import prim "link Hsc.IO.Error.orElseIO" recoverFromIOError :: IO a -> IO a -> IO a

instance Functor [] where
  fmap = map

instance Applicative [] where
  pure x = build (\c n -> c x n)
  fs <*> xs = concatMapList (\f -> map f xs) fs
  liftA2 f xs ys = concatMapList (\x -> map (f x) ys) xs
  xs *> ys = concatMapList (\_ -> ys) xs

instance Monad [] where
  xs >>= f = concatMapList f xs

instance MonadFail [] where
  fail _ = []

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor Maybe where
  fmap f = maybe Nothing (Just . f)

instance Applicative Maybe where
  pure = Just
  (<*>) = ap
  liftA2 = liftM2
  (*>) = (>>)

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= f = f x

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> other = other
  found <|> _ = found

instance MonadPlus Maybe

instance Functor (Either e) where
  fmap f = either Left (Right . f)

instance Applicative (Either e) where
  pure = Right
  (<*>) = ap
  liftA2 = liftM2
  (*>) = (>>)

instance Monad (Either e) where
  Left problem >>= _ = Left problem
  Right x >>= f = f x

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  ~(x :| xs) >>= f = let y :| ys = f x in y :| (ys ++ concatMapList (nonEmptyToList . f) xs)

nonEmptyToList :: NonEmpty a -> [a]
nonEmptyToList ~(x :| xs) = x : xs

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  (<*>) f g r = f r (g r)
  liftA2 combine f g r = combine (f r) (g r)

instance Monad ((->) r) where
  f >>= g = \r -> g (f r) r

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (a', x) = (a <> a', f x)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= f = case f x of (a', y) -> (a <> a', y)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (<*>) = ap

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= f = case f x of (a', b', y) -> (a <> a', b <> b', y)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (<*>) = ap

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= f = case f x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)

instance Functor ((,,,,) a b c d) where
  fmap f (a, b, c, d, x) = (a, b, c, d, f x)

instance Functor ((,,,,,) a b c d e) where
  fmap f (a, b, c, d, e, x) = (a, b, c, d, e, f x)

instance Functor ((,,,,,,) a b c d e f) where
  fmap g (a, b, c, d, e, f, x) = (a, b, c, d, e, f, g x)
