-- | Computations with an input and an output (Hughes, "Generalising monads to arrows").
module Control.Arrow
  ( Arrow (..), Kleisli (..), returnA, (^>>), (>>^), (>>>), (<<<), (<<^), (^<<)
  , ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowMonad (..), leftApp, ArrowLoop (..)
  ) where

import Control.Category
import Hsc.Fix
import Hsc.Monad
import Prelude hiding (id, (.))

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, ^<<, <<^

class Category a => Arrow a where
  arr :: (b -> c) -> a b c
  first :: a b c -> a (b, d) (c, d)
  second :: a b c -> a (d, b) (d, c)
  (***) :: a b c -> a b' c' -> a (b, b') (c, c')
  (&&&) :: a b c -> a b c' -> a b (c, c')
  first f = f *** id
  second f = id *** f
  f *** g = first f >>> arr lazySwap >>> first g >>> arr lazySwap
  f &&& g = arr (\x -> (x, x)) >>> f *** g
  {-# MINIMAL arr, (first | (***)) #-}

lazySwap :: (a, b) -> (b, a)
lazySwap ~(x, y) = (y, x)

class Arrow a => ArrowZero a where
  zeroArrow :: a b c

class ArrowZero a => ArrowPlus a where
  (<+>) :: a b c -> a b c -> a b c

class Arrow a => ArrowChoice a where
  left :: a b c -> a (Either b d) (Either c d)
  right :: a b c -> a (Either d b) (Either d c)
  (+++) :: a b c -> a b' c' -> a (Either b b') (Either c c')
  (|||) :: a b d -> a c d -> a (Either b c) d
  left f = f +++ id
  right f = id +++ f
  f +++ g = left f >>> arr (either Right Left) >>> left g >>> arr (either Right Left)
  f ||| g = f +++ g >>> arr (either id id)
  {-# MINIMAL left | (+++) #-}

class Arrow a => ArrowApply a where
  app :: a (a b c, b) c

class Arrow a => ArrowLoop a where
  loop :: a (b, d) (c, d) -> a b c

returnA :: Arrow a => a b b
returnA = id

(^>>) :: Arrow a => (b -> c) -> a c d -> a b d
f ^>> g = arr f >>> g

(>>^) :: Arrow a => a b c -> (c -> d) -> a b d
f >>^ g = f >>> arr g

(<<^) :: Arrow a => a c d -> (b -> c) -> a b d
g <<^ f = f ^>> g

(^<<) :: Arrow a => (c -> d) -> a b c -> a b d
g ^<< f = f >>^ g

leftApp :: ArrowApply a => a b c -> a (Either b d) (Either c d)
leftApp f = (\input -> (either (\x -> const x ^>> f >>^ Left) (arr . const . Right) input, ())) ^>> app

instance Arrow (->) where
  arr f = f
  (***) f g ~(x, y) = (f x, g y)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = let (result, feedback) = f (x, feedback) in result

newtype Kleisli m a b = Kleisli {runKleisli :: a -> m b} deriving (Functor)

instance Applicative m => Applicative (Kleisli m a) where
  pure = Kleisli . const . pure
  Kleisli f <*> Kleisli g = Kleisli (liftA2 (<*>) f g)

instance Alternative m => Alternative (Kleisli m a) where
  empty = Kleisli (const empty)
  Kleisli f <|> Kleisli g = Kleisli (liftA2 (<|>) f g)

instance Monad m => Monad (Kleisli m a) where
  Kleisli f >>= next = Kleisli (\x -> f x >>= \y -> runKleisli (next y) x)

instance MonadPlus m => MonadPlus (Kleisli m a)

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (\x -> f x >>= g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\ ~(x, other) -> liftM (, other) (f x))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = Kleisli (const mzero)

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (liftA2 mplus f g)

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (f >>^ Left) ||| (g >>^ Right)
  Kleisli f ||| Kleisli g = Kleisli (either f g)

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (\(f, x) -> runKleisli f x)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> liftM fst (mfix (\result -> f (x, snd result))))

newtype ArrowMonad a b = ArrowMonad (a () b)

instance Arrow a => Functor (ArrowMonad a) where
  fmap f (ArrowMonad source) = ArrowMonad (source >>^ f)

instance Arrow a => Applicative (ArrowMonad a) where
  pure = ArrowMonad . arr . const
  ArrowMonad f <*> ArrowMonad x = ArrowMonad (f &&& x >>^ uncurry id)

instance ArrowApply a => Monad (ArrowMonad a) where
  ArrowMonad source >>= next = ArrowMonad (source >>> (\x -> case next x of ArrowMonad rest -> (rest, ())) ^>> app)

instance ArrowPlus a => Alternative (ArrowMonad a) where
  empty = ArrowMonad zeroArrow
  ArrowMonad x <|> ArrowMonad y = ArrowMonad (x <+> y)

instance (ArrowApply a, ArrowPlus a) => MonadPlus (ArrowMonad a)
