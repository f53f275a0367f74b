-- The wrappers and combinators around monoids, functors and arrows.
import Control.Applicative
import Control.Arrow
import Control.Monad.Fix
import Data.Bifoldable
import Data.Bitraversable
import Data.Functor.Classes
import Data.Functor.Compose
import Data.Functor.Contravariant
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid (Alt (..), Ap (..))
import Data.Ord
import Data.Semigroup
import Data.Traversable
import Data.Version
import GHC.Stack

caller :: HasCallStack => [(String, Int)]
caller = [(name, srcLocStartLine place) | (name, place) <- getCallStack callStack]

main :: IO ()
main = do
  print (stimes 3 "ab", stimes 5 (Sum 2), stimes 0 (Just "x"), sconcat (Dual "a" :| [Dual "b"]), mtimesDefault 0 [()])
  print (Max (Arg 1 'a') <> Max (Arg 1 'b'), Min (Arg 1 'a') <> Min (Arg 1 'b'), foldMap (Alt . Just) "xy", Ap [1, 2] + 10)
  print (Down 1 < Down 2, Identity (-1), Const 'c' :: Const Char (), read "Identity 3" :: Identity Int)
  print (liftA2 (,) (ZipList "abc") (ZipList [1 ..]), ZipList "a" <|> ZipList "xyz", [(+ 1), (* 2)] <*> [3, 4])
  print (traverse (\x -> Compose [Just x, Nothing]) "a", liftCompare compare [1, 2] [1], showsPrec1 11 (1 :| [2]) "")
  print ((succ &&& pred >>> first show) 1, runKleisli (left (Kleisli (\x -> [x, -x]))) (Left 1 :: Either Int ()))
  print (take 3 <$> mfix (\xs -> [0 : xs, 1 : xs]), loop (\(x, xs) -> (take 2 xs, x : xs)) 'l')
  print (bitraverse (\x -> [x, x + 1]) pure (1, 'a'), bifoldl' (-) (*) 2 (5, 7), bimaximum (3, 4), foldMapDefault show [1, 2])
  print (getPredicate (contramap length (Predicate even <> Predicate (> 0))) "ab", showVersion (makeVersion [1, 2]))
  print caller
