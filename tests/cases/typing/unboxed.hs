{-# LANGUAGE BangPatterns, DataKinds, GeneralizedNewtypeDeriving, KindSignatures, MagicHash, PolyKinds, RankNTypes #-}
{-# LANGUAGE ScopedTypeVariables, TypeApplications, UnboxedSums, UnboxedTuples, UnliftedNewtypes #-}
{-# OPTIONS_GHC -Wincomplete-patterns -Werror #-}
import Control.Exception
import GHC.CString
import GHC.Exts
import GHC.IO (IO (..))
import GHC.IORef
import GHC.Integer.Logarithms
import GHC.Num.BigNat (bigNatSize#)
import GHC.Num.Integer (Integer (..))
import GHC.ST
import GHC.STRef
import GHC.TypeLits
import GHC.Word

newtype Count = Count Int#

apply :: forall (r :: RuntimeRep) a (b :: TYPE r). (a -> b) -> a -> b
apply f x = f x

classify :: Int -> (# Int | (# #) | (# Char, Bool #) #)
classify n
  | n < 0 = (# negate n | | #)
  | n == 0 = (# | (# #) | #)
  | otherwise = (# | | (# 'p', even n #) #)

describe :: Int -> String
describe n = case classify n of
  (# m | | #) -> show m
  (# | _ | #) -> "zero"
  (# | | (# c, b #) #) -> c : show b

copied :: String
copied = runST (ST (\s0 -> case newPinnedByteArray# 4# s0 of
  (# s1, bytes #) -> case unsafeFreezeByteArray# bytes (writeCharArray# bytes 1# 'X'# (copyAddrToByteArray# "abc"# bytes 0# 4# s1)) of
    (# s2, frozen #) -> (# s2, [C# (indexCharArray# frozen i) | I# i <- [0 .. 2]] #)))

bump :: IORef Int -> IO ()
bump (IORef (STRef var)) = IO (\s0 -> case readMutVar# var s0 of (# s1, n #) -> (# writeMutVar# var (n + 1) s1, () #))

handOver :: IO Char
handOver = IO (\s0 -> case newMVar# s0 of (# s1, var #) -> takeMVar# var (putMVar# var 'm' s1))

caught :: IO String
caught = IO (catch# (raiseIO# (toException Overflow)) (\e s -> (# s, show (e :: SomeException) #)))

limbs :: Integer -> String
limbs (IS n) = show (I# n)
limbs (IP n) = '+' : show (I# (bigNatSize# n), IP n)
limbs (IN n) = '-' : show (I# (bigNatSize# n), IN n)

main :: IO ()
main = do
  print (case apply (\(I# n) -> Count (n +# 1#)) 41 of Count n -> I# n, map describe [-3, 0, 4])
  print (C# (indexCharOffAddr# "a\0\255"# 2#), unpackCString# (plusAddr# "hello"# 1#), I# (cstringLength# "four"#), copied)
  print (case plusWord2# 0xffffffffffffffff## 2## of (# high, low #) -> (W# high, W# low))
  counter <- newIORef 1
  bump counter >> bump counter >> readIORef counter >>= print
  handOver >>= print
  caught >>= putStrLn
  print (map limbs [-5, 2 ^ 63, -(3 ^ 100)], I# (integerLog2# 1024), natVal' (proxy# :: Proxy# 7))
  print ([I# (dataToTag# m) | m <- [Nothing, Just ()]], W16# (indexWord16OffAddr# "\1\1\2\2"# 1#), W# (byteSwap# 1##))
