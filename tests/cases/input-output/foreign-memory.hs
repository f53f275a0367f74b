-- Addresses, dynamic calls, structures in memory, and finalizers in C and in Haskell.
import Foreign
import Foreign.C
import qualified Foreign.Concurrent as Concurrent
import System.IO
import System.Mem

foreign import ccall "math.h &cos" cosine :: FunPtr (Double -> Double)
foreign import ccall "dynamic" callUnary :: FunPtr (Double -> Double) -> Double -> Double
foreign import ccall "stdio.h &puts" announce :: FunPtr (Ptr CChar -> IO ())
foreign import ccall "stdlib.h strtol" parseLong :: CString -> Ptr CString -> CInt -> IO CLong
foreign import ccall "stdio.h fflush" flushC :: Ptr () -> IO CInt

-- | The finalizer that is added last runs first.
announcing :: String -> IO (ForeignPtr CChar)
announcing text = do
  pointer <- newCString text >>= newForeignPtr finalizerFree
  pointer <$ addForeignPtrFinalizer announce pointer

main :: IO ()
main = do
  print (callUnary cosine 0)
  withCString "-ff and more" $ \text -> alloca $ \rest -> parseLong text rest 16 >>= print >> peek rest >>= peekCString >>= putStrLn
  cells <- callocBytes (3 * sizeOf nullPtr)
  pokeArray cells [nullPtr, castPtr cells, nullPtr :: Ptr ()]
  peekArray 3 cells >>= print . map (== castPtr cells)
  -- Small pieces share blocks, but not bytes, and outlive a collection.
  pieces <- mapM (\size -> mallocForeignPtrBytes size >>= \piece -> piece <$ withForeignPtr piece (\p -> fillBytes p (fromIntegral size) size)) [1 .. 600]
  performGC >> allocaBytesAligned 100 64 (\p -> fillBytes p 0 100 >> print (alignPtr p 64 == p))
  mapM (\(size, piece) -> all (== (fromIntegral size :: Word8)) <$> withForeignPtr piece (peekArray size)) (zip [1 ..] pieces) >>= print . and
  free cells >> hFlush stdout
  early <- announcing "finalized when asked"
  _ <- finalizeForeignPtr early >> finalizeForeignPtr early >> flushC nullPtr
  own <- Concurrent.newForeignPtr nullPtr (putStrLn "finalized in Haskell")
  performGC >> putStrLn "still alive" >> finalizeForeignPtr (own :: ForeignPtr ()) >> hFlush stdout
  late <- announcing "finalized at exit"
  touchForeignPtr late
