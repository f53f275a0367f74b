{-# LANGUAGE CPP #-}

-- | The instances for base, array and containers. They are here so that using those packages does not need this one.
module Control.DeepSeq.Instances () where

import Control.Applicative (Const (..), ZipList (..))
import Control.Concurrent (MVar, ThreadId)
import Control.DeepSeq.Classes
import Control.Exception (MaskingState)
import Data.Array (Array, bounds)
import Data.Complex (Complex (..))
import Data.Fixed (Fixed)
import Data.Functor.Compose
import Data.Functor.Identity (Identity)
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Graph (SCC)
import Data.IORef (IORef)
import Data.Int
import Data.IntMap (IntMap)
import Data.IntSet (IntSet)
import Data.List.NonEmpty (NonEmpty)
import qualified Data.Map as Map
import qualified Data.Monoid as Monoid
import Data.Ord (Down)
import Data.Ratio (Ratio, denominator, numerator)
import Data.STRef (STRef)
import Data.Semigroup
import Data.Sequence (Seq)
import Data.Set (Set)
import Data.Tree (Tree)
import Data.Tuple (Solo)
import Data.Typeable
import Data.Unique (Unique)
import Data.Version (Version (..))
import Data.Void (Void)
import Data.Word
import Foreign.C.Types
import Foreign.Ptr (FunPtr, Ptr)
import GHC.Fingerprint.Type (Fingerprint)
import GHC.Stack (CallStack, SrcLoc (..), getCallStack)
import Numeric.Natural (Natural)
import System.Exit (ExitCode (..))
import System.Mem.StableName (StableName)

eachElement :: Foldable f => (a -> ()) -> f a -> ()
eachElement reduce = foldl' (\() -> reduce) ()

-- Types without parts, those whose parameter stands for no part, and those whose parts are their elements.
#define FLAT(T) instance NFData T where rnf = rwhnf
#define FLAT1(F) instance NFData1 F where { liftRnf _ = rwhnf }; FLAT((F a))
#define CONTAINER(F) instance NFData1 F where { liftRnf = eachElement }; \
  instance NFData a => NFData (F a) where rnf = rnf1

FLAT(())
FLAT((a -> b))
FLAT(Bool)
FLAT(Ordering)
FLAT(Char)
FLAT(Float)
FLAT(Double)
FLAT(Integer)
FLAT(Natural)
FLAT(Int)
FLAT(Int8)
FLAT(Int16)
FLAT(Int32)
FLAT(Int64)
FLAT(Word)
FLAT(Word8)
FLAT(Word16)
FLAT(Word32)
FLAT(Word64)
FLAT(Void)
FLAT(All)
FLAT(Any)
FLAT(IntSet)
FLAT(TypeRep)
FLAT(TyCon)
FLAT(Unique)
FLAT(ThreadId)
FLAT(Fingerprint)
FLAT(MaskingState)
FLAT(CBool)
FLAT(CChar)
FLAT(CClock)
FLAT(CDouble)
FLAT(CFile)
FLAT(CFloat)
FLAT(CFpos)
FLAT(CInt)
FLAT(CIntMax)
FLAT(CIntPtr)
FLAT(CJmpBuf)
FLAT(CLLong)
FLAT(CLong)
FLAT(CPtrdiff)
FLAT(CSChar)
FLAT(CSUSeconds)
FLAT(CShort)
FLAT(CSigAtomic)
FLAT(CSize)
FLAT(CTime)
FLAT(CUChar)
FLAT(CUInt)
FLAT(CUIntMax)
FLAT(CUIntPtr)
FLAT(CULLong)
FLAT(CULong)
FLAT(CUSeconds)
FLAT(CUShort)
FLAT(CWchar)

FLAT1(Proxy)
FLAT1(Fixed)
FLAT1(IORef)
FLAT1(MVar)
FLAT1(Ptr)
FLAT1(FunPtr)
FLAT1((STRef s))
FLAT1(((:~:) b))
FLAT1(((:~~:) b))

CONTAINER([])
CONTAINER(Maybe)
CONTAINER(NonEmpty)
CONTAINER(Identity)
CONTAINER(Solo)
CONTAINER(ZipList)
CONTAINER(Down)
CONTAINER(Sum)
CONTAINER(Product)
CONTAINER(Dual)
CONTAINER(First)
CONTAINER(Last)
CONTAINER(Min)
CONTAINER(Max)
CONTAINER(Monoid.First)
CONTAINER(Monoid.Last)
CONTAINER(Set)
CONTAINER(IntMap)
CONTAINER(Seq)
CONTAINER(Tree)
CONTAINER(SCC)

instance NFData2 STRef where liftRnf2 _ _ = rwhnf
instance NFData2 (:~:) where liftRnf2 _ _ = rwhnf
instance NFData2 (:~~:) where liftRnf2 _ _ = rwhnf

instance NFData Version where rnf (Version branch tags) = rnf (branch, tags)
instance NFData CallStack where rnf = rnf . getCallStack
instance NFData SrcLoc where rnf (SrcLoc a b c d e f g) = rnf (a, b, c, d, e, f, g)
instance NFData a => NFData (Complex a) where rnf (a :+ b) = rnf (a, b)

instance NFData ExitCode where
  rnf (ExitFailure status) = rnf status
  rnf ExitSuccess = ()

instance NFData1 Ratio where liftRnf reduce x = reduce (numerator x) `seq` reduce (denominator x)
instance NFData1 WrappedMonoid where liftRnf reduce = reduce . unwrapMonoid
instance (NFData1 f, NFData1 g) => NFData1 (Compose f g) where liftRnf reduce = liftRnf (liftRnf reduce) . getCompose

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Product f g) where
  liftRnf reduce (Functor.Pair a b) = liftRnf reduce a `seq` liftRnf reduce b

instance (NFData1 f, NFData1 g) => NFData1 (Functor.Sum f g) where
  liftRnf reduce (Functor.InL a) = liftRnf reduce a
  liftRnf reduce (Functor.InR b) = liftRnf reduce b

instance NFData a => NFData (Ratio a) where rnf = rnf1
instance NFData a => NFData (WrappedMonoid a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Compose f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Product f g a) where rnf = rnf1
instance (NFData1 f, NFData1 g, NFData a) => NFData (Functor.Sum f g a) where rnf = rnf1

instance NFData2 Const where liftRnf2 reduce _ = reduce . getConst
instance NFData a => NFData1 (Const a) where liftRnf = liftRnf2 rnf
instance NFData a => NFData (Const a b) where rnf = rnf . getConst

-- Types with parts of two parameters, x and y, given how to reduce each.
#define PAIRED(Context, F, pattern, reduction) \
  instance Context => NFData2 F where { liftRnf2 first second pattern = reduction }; \
  instance (Context, NFData x) => NFData1 (F x) where { liftRnf = liftRnf2 rnf }; \
  instance (Context, NFData x, NFData y) => NFData (F x y) where rnf = rnf2
#define TUPLE(Context, F, pattern, others) PAIRED(Context, F, pattern, others `deepseq` first x `seq` second y)

PAIRED((), Either, side, either first second side)
PAIRED((), Array, array, liftRnf2 first first (bounds array) `seq` eachElement second array)
PAIRED((), Map.Map, entries, Map.foldlWithKey' (\() key x -> first key `seq` second x) () entries)
TUPLE((), Arg, (Arg x y), ())
TUPLE((), (,), (x, y), ())
TUPLE((NFData a), ((,,) a), (a, x, y), (a))
TUPLE((NFData a, NFData b), ((,,,) a b), (a, b, x, y), (a, b))
TUPLE((NFData a, NFData b, NFData c), ((,,,,) a b c), (a, b, c, x, y), (a, b, c))
TUPLE((NFData a, NFData b, NFData c, NFData d), ((,,,,,) a b c d), (a, b, c, d, x, y), (a, b, c, d))
TUPLE((NFData a, NFData b, NFData c, NFData d, NFData e), ((,,,,,,) a b c d e), (a, b, c, d, e, x, y), (a, b, c, d, e))
TUPLE((NFData a, NFData b, NFData c, NFData d, NFData e, NFData f), ((,,,,,,,) a b c d e f),
  (a, b, c, d, e, f, x, y), (a, b, c, d, e, f))
TUPLE((NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g), ((,,,,,,,,) a b c d e f g),
  (a, b, c, d, e, f, g, x, y), (a, b, c, d, e, f, g))


instance NFData (StableName a) where rnf = rwhnf
instance NFData1 StableName where liftRnf _ = rwhnf
