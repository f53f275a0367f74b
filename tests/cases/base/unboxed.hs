{-# LANGUAGE BangPatterns, MagicHash, UnboxedTuples #-}
-- GHC's primitive operations: effects keep the order of their state tokens.
import GHC.Base hiding (mapM)
import GHC.ST

squares :: Int -> Int
squares (I# n) = runST $ ST $ \s0 -> case newByteArray# (n *# 8#) s0 of
  (# s1, array #) ->
    let fill i s = if isTrue# (i >=# n) then s else fill (i +# 1#) (writeIntArray# array i (i *# i) s)
     in case unsafeFreezeByteArray# array (fill 0# s1) of
          (# s2, frozen #) -> (# s2, I# (indexIntArray# frozen (n -# 1#) +# sizeofByteArray# frozen) #)

exchange :: a -> a -> IO (a, a)
exchange x y = IO $ \s0 -> case newMutVar# x s0 of
  (# s1, cell #) -> case readMutVar# cell s1 of
    (# s2, old #) -> case writeMutVar# cell y s2 of
      s3 -> case readMutVar# cell s3 of (# s4, new #) -> (# s4, (old, new) #)

main :: IO ()
main = do
  print (map squares [1, 10])
  mapM (exchange 'a') "bc" >>= print
  IO (\s -> case unIO (putStr "first ") s of (# s', () #) -> unIO (putStrLn "second") s')
  print (D# (sqrtDouble# 2.0## *## int2Double# 3#), W# (shiftL# 1## 63#), C# (chr# (ord# 'a'# +# 1#)))
