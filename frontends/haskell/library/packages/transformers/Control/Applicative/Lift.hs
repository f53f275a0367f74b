-- | An applicative functor with its pure computations told apart.
module Control.Applicative.Lift (Lift (..), unLift, mapLift, elimLift, Errors, runErrors, failure, eitherToErrors) where

import Control.Applicative
import Data.Functor.Constant

data Lift f a = Pure a | Other (f a)
  deriving (Functor, Foldable, Traversable)

type Errors e = Lift (Constant e)

instance Applicative f => Applicative (Lift f) where
  pure = Pure
  Pure f <*> a = fmap f a
  Other f <*> a = Other (f <*> unLift a)

instance Alternative f => Alternative (Lift f) where
  empty = Other empty
  Other a <|> Other b = Other (a <|> b)
  Other _ <|> b = b
  a <|> _ = a

elimLift :: (a -> r) -> (f a -> r) -> Lift f a -> r
elimLift plain _ (Pure a) = plain a
elimLift _ other (Other a) = other a

unLift :: Applicative f => Lift f a -> f a
unLift = elimLift pure id

mapLift :: (f a -> g a) -> Lift f a -> Lift g a
mapLift f = elimLift Pure (Other . f)

runErrors :: Errors e a -> Either e a
runErrors = elimLift Right (Left . getConstant)

failure :: e -> Errors e a
failure = Other . Constant

eitherToErrors :: Either e a -> Errors e a
eitherToErrors = either failure Pure
