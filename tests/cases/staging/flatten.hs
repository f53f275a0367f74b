{-# LANGUAGE GADTs #-}
{-# LANGUAGE ModalTypes #-}
-- Flattening onto functions, and onto guests that have only some of the classes.
import Control.Exception (ErrorCall (..), catch)
import Control.GArrow
import Language.HetMet
import Prelude hiding (id, (.))

-- The moves that an arrow makes, besides regrouping. Its pairs are not Haskell's, and its classes are its choice.
data a :* b
data One
newtype Moves (classes :: k) x y = Moves [String]

instance Category (Moves k) where
  id = Moves []
  Moves later . Moves earlier = Moves (earlier ++ later)

instance GArrow (Moves k) (:*) One where
  ga_first (Moves moves) = Moves moves
  ga_second (Moves moves) = Moves moves
  ga_cancell = Moves []
  ga_cancelr = Moves []
  ga_uncancell = Moves []
  ga_uncancelr = Moves []
  ga_assoc = Moves []
  ga_unassoc = Moves []

data None
data Drops
data Copies
data Swaps
data Three

instance GArrowDrop (Moves Drops) (:*) One where ga_drop = Moves ["drop"]
instance GArrowCopy (Moves Copies) (:*) One where ga_copy = Moves ["copy"]
instance GArrowSwap (Moves Swaps) (:*) One where ga_swap = Moves ["swap"]
instance GArrowDrop (Moves Three) (:*) One where ga_drop = Moves ["drop"]
instance GArrowCopy (Moves Three) (:*) One where ga_copy = Moves ["copy"]
instance GArrowSwap (Moves Three) (:*) One where ga_swap = Moves ["swap"]

moves :: forall k x y. Moves k x y -> IO ()
moves (Moves made) = (length made `seq` print made) `catch` \(ErrorCall message) -> putStrLn message

rotate :: GArrowSwap g (**) u => g (a ** (b ** c)) (b ** (c ** a))
rotate = flatten <[ \(a, (b, c)) -> (b, (c, a)) ]>

-- Its type is inferred.
turn () = flatten <[ \(x, y) -> (y, x) ]>

swaps :: Int -> <[ (a, a) -> (a, a) ]>@c
swaps 0 = <[ \p -> p ]>
swaps n = <[ \(x, y) -> ~~(swaps (n - 1)) (y, x) ]>

power :: Int -> <[ Int ]>@c -> <[ Int ]>@c
power 0 _ = <[ 1 ]>
power n x
  | even n = <[ let half = ~~(power (n `div` 2) x) in half * half ]>
  | otherwise = <[ ~~x * ~~(power (n - 1) x) ]>

data Shape = Circle Int | Box Int Int

main :: IO ()
main = do
  moves @None (flatten <[ \((a, b), (c, ())) -> (a, ((), (b, c))) ]>)
  moves @None (flatten <[ \p -> case p of (a, b) -> let pair x = (x, snd p) in pair $ a ]>)
  moves @Drops (flatten <[ \(a, (_, c)) -> (a, c) ]>)
  moves @Copies (flatten <[ \(a, b) -> (a, (a, (b, b))) ]>)
  moves @Copies (flatten <[ \p -> (p, p) ]>)
  moves @Swaps rotate
  moves @Three (flatten (swaps 3))
  moves @Three (flatten <[ \(a, _) -> ~~(swaps 2) (a, a) ]>)
  moves @Three (flatten <[ \x -> ~~(power 1 <[ x ]>) ]>)
  moves @Three (flatten <[ \f -> ~~(<[ f ]>) () ]>)
  print (turn () (1, 2), rotate (1, ('b', "c")), flatten (swaps 3) (1, 2))
  print (map (flatten <[ \x -> ~~(power 13 <[ x ]>) + %%(length "ab") ]>) [1, 2])
  let choose = flatten <[ \(e, k) -> case e of
                            Left (a, b) | a > b -> Right (a - k)
                                        | otherwise -> Left b
                            Right 0 -> Left k
                            Right n -> Right (if even n then n else -n) ]>
  print (map choose [(Left (5, 1), 2), (Left (1, 5), 2), (Right 0, 9), (Right 3, 0)] :: [Either Int Int])
  print (map (flatten <[ \s -> case s of { Circle r -> (r, r, 'c'); Box w h -> (w, h, 'b') } ]>) [Circle 1, Box 2 3])
  print (take 5 (flatten <[ \(a, b) -> let xs = a : ys; ys = b : xs in xs ]> ('x', 'y')))
  print (flatten <[ \(b, x) -> (if b then (+ 1) else (* 2)) (arrow %%length x) ]> (False, "abc"))
