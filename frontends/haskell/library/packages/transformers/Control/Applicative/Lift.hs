-- | An applicative functor with its pure computations told apart.
module Control.Applicative.Lift (Lift (..), unLift, mapLift, elimLift, Errors, runErrors, failure, eitherToErrors) where

import Control.Applicative
import Data.Functor.Classes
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

sides :: Lift f a -> Either a (f a)
sides = elimLift Left Right

instance Eq1 f => Eq1 (Lift f) where
  liftEq equal a b = liftEq2 equal (liftEq equal) (sides a) (sides b)

instance Ord1 f => Ord1 (Lift f) where
  liftCompare order a b = liftCompare2 order (liftCompare order) (sides a) (sides b)

instance Show1 f => Show1 (Lift f) where
  liftShowsPrec one many precedence =
    elimLift (showsUnaryWith one "Pure" precedence) (showsUnaryWith (liftShowsPrec one many) "Other" precedence)

instance Read1 f => Read1 (Lift f) where
  liftReadPrec one many =
    readData (readUnaryWith one "Pure" Pure <|> readUnaryWith (liftReadPrec one many) "Other" Other)

instance (Eq1 f, Eq a) => Eq (Lift f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Lift f a) where compare = compare1
instance (Show1 f, Show a) => Show (Lift f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Lift f a) where readsPrec = readsPrec1
