{-# LANGUAGE ModalTypes #-}
-- A guest of invertible functions. It has no ga_drop and no ga_copy, so every program in it also runs backwards:
-- flatten rejects a bracket that forgets a variable or uses one twice.
import Control.GArrow
import Prelude hiding (id, (.))

data Bijection x y = Bijection {forwards :: x -> y, backwards :: y -> x}

inverse :: Bijection x y -> Bijection y x
inverse (Bijection there back) = Bijection back there

instance Category Bijection where
  id = Bijection id id
  later . earlier = Bijection (forwards later . forwards earlier) (backwards earlier . backwards later)

instance GArrow Bijection (,) () where
  ga_first (Bijection there back) = Bijection (ga_first there) (ga_first back)
  ga_second (Bijection there back) = Bijection (ga_second there) (ga_second back)
  ga_cancell = Bijection ga_cancell ga_uncancell
  ga_cancelr = Bijection ga_cancelr ga_uncancelr
  ga_uncancell = inverse ga_cancell
  ga_uncancelr = inverse ga_cancelr
  ga_assoc = Bijection ga_assoc ga_unassoc
  ga_unassoc = inverse ga_assoc

instance GArrowSwap Bijection (,) () where
  ga_swap = Bijection ga_swap ga_swap

-- Adds any function of the first component to the second.
mixing :: (Int -> Int) -> Bijection (Int, Int) (Int, Int)
mixing f = Bijection (\(a, b) -> (a, b + f a)) (\(a, b) -> (a, b - f a))

-- (a, b) becomes (b, a + b).
fibonacci :: Bijection (Int, Int) (Int, Int)
fibonacci = flatten <[ \(a, b) -> arrow %%(mixing id) (b, a) ]>

-- Two rounds of a Feistel cipher.
cipher :: Int -> Bijection (Int, Int) (Int, Int)
cipher key = flatten <[ \block ->
  let (a, b) = arrow %%(mixing (\x -> x * x `mod` key)) block
  in arrow %%(mixing (\x -> (x + key) `div` 3)) (b, a) ]>

main :: IO ()
main = do
  let tenSteps = foldr (>>>) id (replicate 10 fibonacci)
  print (forwards tenSteps (0, 1), backwards tenSteps (55, 89))
  let secret = forwards (cipher 101) (1234, 5678)
  print (secret, backwards (cipher 101) secret)
