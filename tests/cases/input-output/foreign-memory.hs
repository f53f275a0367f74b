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

main :: IO ()
main = do
  print (callUnary cosine 0)
  withCString "-ff and more" $ \text -> alloca $ \rest -> parseLong text rest 16 >>= print >> peek rest >>= peekCString >>= putStrLn
  cells <- callocBytes (3 * sizeOf nullPtr)
  pokeArray cells [nullPtr, castPtr cells, nullPtr :: Ptr ()]
  peekArray 3 cells >>= print . map (== castPtr cells)
  free cells >> hFlush stdout
  early <- newCString "finalized when asked" >>= newForeignPtr announce
  _ <- finalizeForeignPtr early >> finalizeForeignPtr early >> flushC nullPtr
  own <- Concurrent.newForeignPtr nullPtr (putStrLn "finalized in Haskell")
  performGC >> putStrLn "still alive" >> finalizeForeignPtr (own :: ForeignPtr ()) >> hFlush stdout
  late <- newCString "finalized at exit" >>= newForeignPtr announce
  touchForeignPtr late
