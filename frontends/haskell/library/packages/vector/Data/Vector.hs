{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of any values, evaluated or not.
module Data.Vector
  ( Vector, MVector, sequence, sequence_, catMaybes
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import qualified Control.Applicative as Applicative
import Control.DeepSeq.Classes (NFData (..), NFData1 (..), rnf1)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Zip (MonadZip (..))
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Internal.Boxed
import qualified GHC.IsList as Literal

#define NAME "Data.Vector.Vector"
#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) ()
#define TUPLE(t) ()
#define PART(a) ()
#include "Vector.inc"
#include "BoxedZips.inc"
#include "VectorInstances.inc"

sequence :: Monad m => Vector (m a) -> m (Vector a)
sequence = mapM id

sequence_ :: Monad m => Vector (m a) -> m ()
sequence_ = mapM_ id

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes = mapMaybe id

instance NFData a => NFData (Vector a) where rnf = rnf1
instance NFData1 Vector where liftRnf reduce = foldl' (const reduce) ()
instance Eq1 Vector where liftEq = eqBy
instance Ord1 Vector where liftCompare = cmpBy
instance Show1 Vector where liftShowsPrec _ several _ = several . toList
instance Read1 Vector where liftReadPrec _ = fmap fromList

instance MonadZip Vector where
  mzipWith = zipWith
  munzip = unzip

instance MonadFix Vector where
  mfix f = generate (length (fix (f . head))) (\i -> fix ((! i) . f))

instance Functor Vector where
  fmap = map

instance Applicative Vector where
  pure = singleton
  (<*>) = List.ap

instance Monad Vector where
  (>>=) = flip concatMap

instance MonadFail Vector where
  fail _ = empty

instance Applicative.Alternative Vector where
  empty = empty
  (<|>) = (++)

instance List.MonadPlus Vector

instance Foldable.Foldable Vector where
  foldr = foldr
  foldr' = foldr'
  foldl = foldl
  foldl' = foldl'
  toList = toList
  length = length
  null = null
  sum = sum
  product = product
  maximum = maximum
  minimum = minimum

instance Traversable Vector where
  traverse f v = fromListN (length v) <$> traverse f (toList v)
  mapM = mapM
