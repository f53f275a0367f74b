-- C calls Haskell closures, which collect and call C again.
import Foreign
import Foreign.C

type Order = Ptr CInt -> Ptr CInt -> IO CInt
type Blend = Int8 -> Float -> Bool -> Double -> Double

foreign import ccall "wrapper" wrapOrder :: Order -> IO (FunPtr Order)
foreign import ccall "wrapper" wrapBlend :: Blend -> IO (FunPtr Blend)
foreign import ccall "wrapper" wrapAction :: IO () -> IO (FunPtr (IO ()))
foreign import ccall "dynamic" blend :: FunPtr Blend -> Blend
foreign import ccall "dynamic" run :: FunPtr (IO ()) -> IO ()
foreign import ccall "stdlib.h qsort" qsort :: Ptr CInt -> CSize -> CSize -> FunPtr Order -> IO ()

sortOnInC :: Ord key => (CInt -> IO key) -> [CInt] -> IO [CInt]
sortOnInC key numbers = withArrayLen numbers $ \count array -> do
  order <- wrapOrder $ \a b -> subtract 1 . fromIntegral . fromEnum <$> (compare <$> (peek a >>= key) <*> (peek b >>= key))
  qsort array (fromIntegral count) 4 order
  freeHaskellFunPtr order
  peekArray count array

main :: IO ()
main = do
  let heavy n = length (show (reverse [1 .. 20000 + n])) `mod` 2
  sortOnInC (\n -> (,) (heavy (n - n)) <$> sortOnInC (return . negate) [n `mod` 7, n `div` 7]) [40, -3, 13, 8] >>= print
  blends <- mapM (\k -> wrapBlend (\a b c d -> if c then k * fromIntegral a else realToFrac b + d)) [2, 3]
  print [blend pointer (-4) 0.5 flag 0.25 | pointer <- blends, flag <- [True, False]]
  mapM_ (\n -> wrapAction (if n == 999 then print n else return ()) >>= \it -> run it >> freeHaskellFunPtr it) [1 .. 1000 :: Int]
