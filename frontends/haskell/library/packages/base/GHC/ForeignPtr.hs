-- | Addresses together with what keeps them valid. Finalizers run at 'finalizeForeignPtr' or some time after
-- the last use, and C's at exit at the latest.
module GHC.ForeignPtr where

import Control.Monad (void, when)
import Foreign.Ptr
import Foreign.Storable
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Pinned
import Hsc.Prim (Bytes, Cell)
import Hsc.Weak

data ForeignPtr a = ForeignPtr !(Ptr a) !ForeignPtrContents

-- | The pinned bytes, if the memory is on the heap; a cell that lives as long as the pointer; and the finalizers,
-- newest first.
data ForeignPtrContents = ForeignPtrContents !(Maybe Bytes) !(Cell ()) !(Cell [IO ()])

type FinalizerPtr a = FunPtr (Ptr a -> IO ())
type FinalizerEnvPtr env a = FunPtr (Ptr env -> Ptr a -> IO ())

instance Eq (ForeignPtr a) where
  a == b = unsafeForeignPtrToPtr a == unsafeForeignPtrToPtr b

instance Ord (ForeignPtr a) where
  compare a b = compare (unsafeForeignPtrToPtr a) (unsafeForeignPtrToPtr b)

instance Show (ForeignPtr a) where
  showsPrec precedence = showsPrec precedence . unsafeForeignPtrToPtr

foreign import ccall unsafe "hs_add_finalizer" rawAddFinalizer :: Int -> Int -> Ptr env -> Ptr a -> IO (Ptr ())
foreign import ccall unsafe "hs_run_finalizer" rawRunFinalizer :: Ptr () -> IO ()

owning :: Maybe Bytes -> Ptr a -> IO (ForeignPtr a)
owning bytes pointer = ForeignPtr pointer <$> (ForeignPtrContents bytes <$> newCell () <*> newCell [])

newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ = owning Nothing

mallocForeignPtr :: forall a. Storable a => IO (ForeignPtr a)
mallocForeignPtr = mallocForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))

mallocForeignPtrBytes, mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes size = mallocForeignPtrAlignedBytes size 16
mallocPlainForeignPtrBytes = mallocForeignPtrBytes

mallocForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocForeignPtrAlignedBytes size boundary = do
  when (size < 0) (errorWithoutStackTrace "mallocForeignPtrBytes: size must be >= 0")
  (!bytes, !start) <- newPinned size boundary
  owning (Just bytes) start

addForeignPtrConcFinalizer :: ForeignPtr a -> IO () -> IO ()
addForeignPtrConcFinalizer (ForeignPtr _ (ForeignPtrContents bytes life finalizers)) action = do
  earlier <- readCell finalizers
  writeCell finalizers (action : earlier)
  when (null earlier) (void (mkWeak life () (Just (runFinalizers bytes finalizers))))

runFinalizers :: Maybe Bytes -> Cell [IO ()] -> IO ()
runFinalizers bytes finalizers =
  readCell finalizers >>= \due -> writeCell finalizers [] >> sequence_ due >> mapM_ touch bytes

newConcForeignPtr :: Ptr a -> IO () -> IO (ForeignPtr a)
newConcForeignPtr pointer action = newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrConcFinalizer owner action

addCFinalizer :: FunPtr f -> Bool -> Ptr env -> ForeignPtr a -> IO ()
addCFinalizer (FunPtr function) takesEnvironment environment owner = do
  added <- rawAddFinalizer function (fromEnum takesEnvironment) environment (unsafeForeignPtrToPtr owner)
  when (added == nullPtr) (ioError (plainIOError ResourceExhausted "addForeignPtrFinalizer" "out of memory"))
  addForeignPtrConcFinalizer owner (rawRunFinalizer added)

addForeignPtrFinalizer :: FinalizerPtr a -> ForeignPtr a -> IO ()
addForeignPtrFinalizer function = addCFinalizer function False nullPtr

addForeignPtrFinalizerEnv :: FinalizerEnvPtr env a -> Ptr env -> ForeignPtr a -> IO ()
addForeignPtrFinalizerEnv function = addCFinalizer function True

finalizeForeignPtr, touchForeignPtr :: ForeignPtr a -> IO ()
finalizeForeignPtr (ForeignPtr _ (ForeignPtrContents bytes life finalizers)) =
  runFinalizers bytes finalizers >> touch life
touchForeignPtr (ForeignPtr _ (ForeignPtrContents bytes life _)) = mapM_ touch bytes >> touch life

withForeignPtr, unsafeWithForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
withForeignPtr owner use = use (unsafeForeignPtrToPtr owner) <* touchForeignPtr owner
unsafeWithForeignPtr = withForeignPtr

unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr (ForeignPtr pointer _) = pointer

castForeignPtr :: ForeignPtr a -> ForeignPtr b
castForeignPtr = (`plusForeignPtr` 0)

plusForeignPtr :: ForeignPtr a -> Int -> ForeignPtr b
plusForeignPtr (ForeignPtr pointer contents) offset = ForeignPtr (pointer `plusPtr` offset) contents
