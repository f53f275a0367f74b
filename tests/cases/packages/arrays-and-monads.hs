-- Arrays of each kind, monad transformers in both orders, and deep evaluation.
import Control.DeepSeq
import Control.Exception
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State
import qualified Control.Monad.Trans.RWS.CPS as CPS
import Control.Monad.Writer
import Data.Array.IO
import Data.Array.ST
import Data.Array.Unboxed
import Data.Int

refused :: IO a -> IO Bool
refused action = (False <$ action) `catch` \(SomeException _) -> return True

attempt :: (MonadState Int m, MonadError String m, MonadWriter String m) => m Int
attempt = (tell "a" >> put 1 >> throwError "oops") `catchError` (\e -> modify (+ length e)) >> censor reverse (tell "bc") >> get

main :: IO ()
main = do
  let paths = listArray ((0, 0), (2, 2)) [if i * j == 0 then 1 else paths ! (i - 1, j) + paths ! (i, j - 1) | (i, j) <- range ((0, 0), (2, 2))] :: Array (Int, Int) Int
      sieve = runSTUArray (newArray (2, 70) True >>= \a -> a <$ sequence_ [writeArray a j False | i <- [2 .. 8], j <- [i * i, i * i + i .. 70 :: Int]])
  print (paths // [((0, 0), 0)], sum paths, [n | (n, True) <- assocs sieve])
  print (accumArray (+) (-1) ('a', 'c') (map (,100) "abaa") :: UArray Char Int8)
  numbers <- newListArray (1, 3) [0.5, 1 ..] :: IO (IOUArray Int Double)
  frozen <- freeze numbers :: IO (UArray Int Double)
  writeArray numbers 1 9 >> getElems numbers >>= \now -> print (now, elems frozen)
  mapM refused [void (readArray numbers 4), void (evaluate (paths ! (0, 3))), evaluate (rnf (amap (`div` 0) paths)), evaluate (rwhnf [undefined])] >>= print
  print (runWriter (runStateT (runExceptT attempt) 0), runExcept (runWriterT (runStateT attempt 0)))
  print (take 3 (evalState (mapM (\x -> state (\s -> (s + x, s + x))) [1 ..]) 0), runReader (local (+ 1) (asks (* 2))) 4)
  print (runCont (callCC (\escape -> forM_ [1 ..] (\n -> when (n * n > 50) (escape n)) >> return 0)) id, getSum (execWriter (tell 2)))
  print (CPS.runRWS (CPS.tell "a" >> CPS.censor reverse (CPS.listen (CPS.local succ CPS.ask >>= CPS.put >> CPS.tell "bc"))) 'x' 'y')
