-- The classes that mtl gained in 2.3, through another transformer.
import Control.Monad.Accum
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Select
import Control.Monad.State
import Control.Monad.Trans.Accum (runAccum)
import Control.Monad.Trans.Select (runSelect)

-- | Keeps each number only if the final total can then be ranked as good.
pick :: (MonadSelect Bool m, MonadState Int m) => Int -> m Bool
pick n = do
  keep <- select ($ True)
  modify (+ if keep then n else 0)
  return keep

-- | Names that mtl now has too.
label, handleError :: String
label = "own "
handleError = "names"

main :: IO ()
main = do
  print (runSelect (runStateT (mapM pick [5, 3, 4]) 0) ((== 9) . snd))
  print (runAccum (runStateT (get >>= add >> looks length) "new") "old")
  putStrLn (label ++ handleError)
