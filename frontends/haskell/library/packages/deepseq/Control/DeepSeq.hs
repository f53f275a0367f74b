{-# LANGUAGE DefaultSignatures #-}

-- | Evaluating a value completely. The instances for containers and arrays are here, so that using
-- those packages does not need this one.
module Control.DeepSeq
  ( NFData (..), deepseq, force, ($!!), (<$!!>), rwhnf, NFData1 (..), rnf1, NFData2 (..), rnf2
  ) where

import Control.Applicative (Const (..), ZipList (..))
import Data.Array (Array, bounds)
import Data.Complex (Complex (..))
import Data.Functor.Identity (Identity)
import Data.IORef (IORef)
import Data.Int
import Data.IntMap (IntMap)
import Data.IntSet (IntSet)
import Data.List.NonEmpty (NonEmpty)
import qualified Data.Map as Map
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Tree (Tree)
import Data.Void (Void)
import Data.Word
import GHC.Generics
import Numeric.Natural (Natural)
import System.Exit (ExitCode (..))

infixr 0 `deepseq`, $!!
infixl 4 <$!!>

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, GenericNFData (Rep a)) => a -> ()
  rnf x = genericRnf (from x)

class NFData1 f where
  liftRnf :: (a -> ()) -> f a -> ()

class NFData2 p where
  liftRnf2 :: (a -> ()) -> (b -> ()) -> p a b -> ()

class GenericNFData f where
  genericRnf :: f p -> ()

instance GenericNFData V1 where genericRnf = rwhnf
instance GenericNFData U1 where genericRnf = rwhnf
instance NFData a => GenericNFData (K1 i a) where genericRnf = rnf . unK1
instance GenericNFData f => GenericNFData (M1 i c f) where genericRnf = genericRnf . unM1

instance (GenericNFData f, GenericNFData g) => GenericNFData (f :*: g) where
  genericRnf (a :*: b) = genericRnf a `seq` genericRnf b

instance (GenericNFData f, GenericNFData g) => GenericNFData (f :+: g) where
  genericRnf (L1 a) = genericRnf a
  genericRnf (R1 b) = genericRnf b

rwhnf :: a -> ()
rwhnf x = x `seq` ()

deepseq :: NFData a => a -> b -> b
deepseq x rest = rnf x `seq` rest

force :: NFData a => a -> a
force x = x `deepseq` x

($!!) :: NFData a => (a -> b) -> a -> b
f $!! x = x `deepseq` f x

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> m = m >>= \x -> return $!! f x

rnf1 :: (NFData1 f, NFData a) => f a -> ()
rnf1 = liftRnf rnf

rnf2 :: (NFData2 p, NFData a, NFData b) => p a b -> ()
rnf2 = liftRnf2 rnf rnf

eachElement :: Foldable f => (a -> ()) -> f a -> ()
eachElement reduce = foldl' (\() -> reduce) ()

instance NFData1 [] where liftRnf = eachElement
instance NFData1 Maybe where liftRnf = eachElement
instance NFData1 NonEmpty where liftRnf = eachElement
instance NFData1 Identity where liftRnf = eachElement
instance NFData a => NFData1 (Either a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData1 ((,) a) where liftRnf = liftRnf2 rnf
instance NFData2 Either where liftRnf2 = either
instance NFData2 (,) where liftRnf2 first second (a, b) = first a `seq` second b

instance NFData () where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData IntSet where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf

instance NFData ExitCode where
  rnf (ExitFailure status) = rnf status
  rnf ExitSuccess = ()

instance NFData a => NFData [a] where rnf = rnf1
instance NFData a => NFData (Maybe a) where rnf = rnf1
instance NFData a => NFData (NonEmpty a) where rnf = rnf1
instance NFData a => NFData (Identity a) where rnf = rnf1
instance NFData a => NFData (ZipList a) where rnf = rnf . getZipList
instance NFData a => NFData (Const a b) where rnf = rnf . getConst
instance NFData a => NFData (Down a) where rnf (Down x) = rnf x
instance NFData a => NFData (Sum a) where rnf = rnf . getSum
instance NFData a => NFData (Product a) where rnf = rnf . getProduct
instance NFData a => NFData (Dual a) where rnf = rnf . getDual
instance NFData a => NFData (First a) where rnf = rnf . getFirst
instance NFData a => NFData (Last a) where rnf = rnf . getLast
instance NFData a => NFData (Ratio a) where rnf x = rnf (numerator x, denominator x)
instance NFData a => NFData (Complex a) where rnf (a :+ b) = rnf (a, b)
instance NFData a => NFData (Set a) where rnf = eachElement rnf
instance NFData a => NFData (IntMap a) where rnf = eachElement rnf
instance NFData a => NFData (Seq a) where rnf = eachElement rnf
instance NFData a => NFData (Tree a) where rnf = eachElement rnf
instance (NFData k, NFData a) => NFData (Map.Map k a) where rnf = Map.foldlWithKey' (\() key x -> rnf (key, x)) ()
instance (NFData i, NFData a) => NFData (Array i a) where rnf a = bounds a `deepseq` eachElement rnf a
instance (NFData a, NFData b) => NFData (Either a b) where rnf = rnf2
instance (NFData a, NFData b) => NFData (a, b) where rnf = rnf2

instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = a `deepseq` rnf (b, c)

instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = a `deepseq` rnf (b, c, d)

instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = a `deepseq` rnf (b, c, d, e)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = a `deepseq` rnf (b, c, d, e, f)

instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = a `deepseq` rnf (b, c, d, e, f, g)
