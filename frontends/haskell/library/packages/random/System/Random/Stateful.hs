{-# LANGUAGE CPP, FunctionalDependencies, TypeFamilyDependencies, UndecidableInstances #-}

-- | Pseudo-random values from generators that are kept in a monad.
module System.Random.Stateful
  ( module System.Random, StatefulGen (..), FrozenGen (..), RandomGenM (..), withMutableGen, withMutableGen_
  , randomM, randomRM, splitGenM, Uniform (..), UniformRange (..), uniformListM, uniformByteStringM
  , uniformDouble01M, uniformFloat01M, uniformDoublePositive01M, uniformFloatPositive01M, uniformEnumM, uniformEnumRM
  , StateGen (..), StateGenM (..), runStateGen, runStateGen_, runStateGenT, runStateGenT_, runStateGenST, runStateGenST_
  , AtomicGen (..), AtomicGenM (..), newAtomicGenM, applyAtomicGen, globalStdGen
  , IOGen (..), IOGenM (..), newIOGenM, applyIOGen, STGen (..), STGenM (..), newSTGenM, applySTGen, runSTGen, runSTGen_
  , TGen (..), TGenM (..), newTGenM, newTGenMIO, applyTGen
  , uniformViaFiniteM, genShortByteStringIO, genShortByteStringST
  ) where

import Control.DeepSeq.Classes (NFData)
import Control.Monad (replicateM)
import Control.Monad.IO.Class
import Control.Monad.ST
import Control.Monad.State.Strict (MonadState (..), State, StateT, evalStateT, runState, runStateT)
import Data.ByteString (ByteString)
import Data.ByteString.Short (ShortByteString, fromShort)
import Data.IORef
import Data.Kind (Type)
import Data.STRef
import Data.Tuple (swap)
import Data.Word (Word64)
import Foreign.Storable (Storable)
import GHC.Conc (STM, TVar, newTVar, newTVarIO, readTVar, writeTVar)
import System.Random
import System.Random.Generator
import System.Random.Uniform

class StatefulGen (MutableGen f m) m => FrozenGen f m where
  type MutableGen f m = (g :: Type) | g -> f
  freezeGen :: MutableGen f m -> m f
  thawGen :: f -> m (MutableGen f m)

class (RandomGen r, StatefulGen g m) => RandomGenM g r m | g -> r where
  applyRandomGenM :: (r -> (a, r)) -> g -> m a

withMutableGen :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m (a, f)
withMutableGen frozen use = thawGen frozen >>= \g -> (,) <$> use g <*> freezeGen g

withMutableGen_ :: FrozenGen f m => f -> (MutableGen f m -> m a) -> m a
withMutableGen_ frozen use = thawGen frozen >>= use

randomM :: (RandomGenM g r m, Random a) => g -> m a
randomM = applyRandomGenM random

randomRM :: (RandomGenM g r m, Random a) => (a, a) -> g -> m a
randomRM = applyRandomGenM . randomR

splitGenM :: RandomGenM g r m => g -> m r
splitGenM = applyRandomGenM split

uniformListM :: (StatefulGen g m, Uniform a) => Int -> g -> m [a]
uniformListM count = replicateM count . uniformM

uniformByteStringM :: StatefulGen g m => Int -> g -> m ByteString
uniformByteStringM size = fmap fromShort . uniformShortByteString size

uniformDouble01M, uniformDoublePositive01M :: StatefulGen g m => g -> m Double
uniformDouble01M = fmap fraction . uniformWord64
uniformDoublePositive01M = fmap (+ 2 ^^ (-65 :: Int)) . uniformDouble01M

uniformFloat01M, uniformFloatPositive01M :: StatefulGen g m => g -> m Float
uniformFloat01M = fmap fraction . uniformWord32
uniformFloatPositive01M = fmap (+ 2 ^^ (-33 :: Int)) . uniformFloat01M

uniformEnumM :: (Enum a, Bounded a, StatefulGen g m) => g -> m a
uniformEnumM = uniformEnumRM (minBound, maxBound)

uniformEnumRM :: (Enum a, StatefulGen g m) => (a, a) -> g -> m a
uniformEnumRM (a, b) = fmap toEnum . uniformRM (fromEnum a, fromEnum b)

newtype StateGen g = StateGen {unStateGen :: g} deriving (Eq, Ord, Show, RandomGen, NFData, Storable)
newtype AtomicGen g = AtomicGen {unAtomicGen :: g} deriving (Eq, Ord, Show, RandomGen, NFData, Storable)
newtype IOGen g = IOGen {unIOGen :: g} deriving (Eq, Ord, Show, RandomGen, NFData, Storable)
newtype STGen g = STGen {unSTGen :: g} deriving (Eq, Ord, Show, RandomGen, NFData, Storable)

newtype TGen g = TGen {unTGen :: g} deriving (Eq, Ord, Show, RandomGen, NFData, Storable)

newtype TGenM g = TGenM {unTGenM :: TVar g}
newtype AtomicGenM g = AtomicGenM {unAtomicGenM :: IORef g}
newtype IOGenM g = IOGenM {unIOGenM :: IORef g}
newtype STGenM g s = STGenM {unSTGenM :: STRef s g}

instance (RandomGen g, MonadIO m) => StatefulGen (AtomicGenM g) m where
#define APPLY applyAtomicGen
#include "StatefulGen.inc"

instance (RandomGen g, MonadIO m) => StatefulGen (IOGenM g) m where
#define APPLY applyIOGen
#include "StatefulGen.inc"

instance RandomGen g => StatefulGen (STGenM g s) (ST s) where
#define APPLY applySTGen
#include "StatefulGen.inc"

instance (RandomGen r, MonadState r m) => RandomGenM (StateGenM r) r m where applyRandomGenM = applyStateGen
instance (RandomGen r, MonadIO m) => RandomGenM (AtomicGenM r) r m where applyRandomGenM = applyAtomicGen
instance (RandomGen r, MonadIO m) => RandomGenM (IOGenM r) r m where applyRandomGenM = applyIOGen
instance RandomGen r => RandomGenM (STGenM r s) r (ST s) where applyRandomGenM = applySTGen

instance (RandomGen g, MonadState g m) => FrozenGen (StateGen g) m where
  type MutableGen (StateGen g) m = StateGenM g
  freezeGen _ = StateGen <$> get
  thawGen (StateGen g) = StateGenM <$ put g

instance (RandomGen g, MonadIO m) => FrozenGen (AtomicGen g) m where
  type MutableGen (AtomicGen g) m = AtomicGenM g
  freezeGen = liftIO . fmap AtomicGen . readIORef . unAtomicGenM
  thawGen = newAtomicGenM . unAtomicGen

instance (RandomGen g, MonadIO m) => FrozenGen (IOGen g) m where
  type MutableGen (IOGen g) m = IOGenM g
  freezeGen = liftIO . fmap IOGen . readIORef . unIOGenM
  thawGen = newIOGenM . unIOGen

instance RandomGen g => FrozenGen (STGen g) (ST s) where
  type MutableGen (STGen g) (ST s) = STGenM g s
  freezeGen = fmap STGen . readSTRef . unSTGenM
  thawGen = newSTGenM . unSTGen

runStateGen :: RandomGen g => g -> (StateGenM g -> State g a) -> (a, g)
runStateGen g use = runState (use StateGenM) g

runStateGen_ :: RandomGen g => g -> (StateGenM g -> State g a) -> a
runStateGen_ g = fst . runStateGen g

runStateGenT :: RandomGen g => g -> (StateGenM g -> StateT g m a) -> m (a, g)
runStateGenT g use = runStateT (use StateGenM) g

runStateGenT_ :: (RandomGen g, Functor m) => g -> (StateGenM g -> StateT g m a) -> m a
runStateGenT_ g = fmap fst . runStateGenT g

runStateGenST :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> (a, g)
runStateGenST g use = runST (runStateGenT g use)

runStateGenST_ :: RandomGen g => g -> (forall s. StateGenM g -> StateT g (ST s) a) -> a
runStateGenST_ g use = runST (evalStateT (use StateGenM) g)

newAtomicGenM :: MonadIO m => g -> m (AtomicGenM g)
newAtomicGenM = liftIO . fmap AtomicGenM . newIORef

applyAtomicGen :: MonadIO m => (g -> (a, g)) -> AtomicGenM g -> m a
applyAtomicGen draw (AtomicGenM cell) = liftIO (atomicModifyIORef' cell (swap . draw))

globalStdGen :: AtomicGenM StdGen
globalStdGen = AtomicGenM globalGenerator

newIOGenM :: MonadIO m => g -> m (IOGenM g)
newIOGenM = liftIO . fmap IOGenM . newIORef

applyIOGen :: MonadIO m => (g -> (a, g)) -> IOGenM g -> m a
applyIOGen draw (IOGenM cell) = liftIO (readIORef cell >>= \g -> case draw g of (x, !new) -> x <$ writeIORef cell new)

newSTGenM :: g -> ST s (STGenM g s)
newSTGenM = fmap STGenM . newSTRef

applySTGen :: (g -> (a, g)) -> STGenM g s -> ST s a
applySTGen draw (STGenM cell) = readSTRef cell >>= \g -> case draw g of (x, !new) -> x <$ writeSTRef cell new

runSTGen :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> (a, g)
runSTGen g use = runST (newSTGenM g >>= \cell -> (,) <$> use cell <*> readSTRef (unSTGenM cell))

runSTGen_ :: RandomGen g => g -> (forall s. STGenM g s -> ST s a) -> a
runSTGen_ g use = fst (runSTGen g use)

instance RandomGen g => StatefulGen (TGenM g) STM where
#define APPLY applyTGen
#include "StatefulGen.inc"

instance RandomGen r => RandomGenM (TGenM r) r STM where applyRandomGenM = applyTGen

instance RandomGen g => FrozenGen (TGen g) STM where
  type MutableGen (TGen g) STM = TGenM g
  freezeGen = fmap TGen . readTVar . unTGenM
  thawGen = newTGenM . unTGen

newTGenM :: g -> STM (TGenM g)
newTGenM = fmap TGenM . newTVar

newTGenMIO :: MonadIO m => g -> m (TGenM g)
newTGenMIO = liftIO . fmap TGenM . newTVarIO

applyTGen :: (g -> (a, g)) -> TGenM g -> STM a
applyTGen draw (TGenM cell) = readTVar cell >>= \g -> case draw g of (x, !new) -> x <$ writeTVar cell new

genShortByteStringIO :: MonadIO m => Int -> m Word64 -> m ShortByteString
genShortByteStringIO = bytesFrom

genShortByteStringST :: Int -> ST s Word64 -> ST s ShortByteString
genShortByteStringST = bytesFrom
