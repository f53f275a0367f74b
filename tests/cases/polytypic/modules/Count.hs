{-# LANGUAGE Polytypic #-}
-- Polytypic functions that call one another, for another module to use.
module Count (Rose (..), census, constants, mirror) where

import Data.Polytypic

data Rose a = Rose a [Rose a] deriving Show

polytypic pars :: f a b -> Int = case f of
  g + h -> either pars pars
  g * h -> \(x, y) -> pars x + pars y
  Par -> const 1
  d @ g -> psum . pmap pars
  _ -> const 0

polytypic weigh :: Num n => f a n -> n = case f of
  Par * h -> \layer -> 100 * fromIntegral (pars layer) + weigh (snd layer)
  g * h -> \(x, y) -> weigh x + weigh y
  g + h -> weigh `either` weigh
  Rec -> id
  d@g -> sum . map weigh . flatten
  _ -> nothing
  where
    nothing _ = 0

census :: Regular d => d a -> (Int, Double)
census value = (cata (\layer -> pars layer + sum (fl_rec layer)) value, cata weigh value)

constants :: Regular d => d a -> [String]
constants = cata shown
  where
    polytypic shown :: f a [String] -> [String] = case f of
      g + h -> either shown shown
      g * h -> \(x, y) -> shown x ++ shown y
      Empty -> const []
      Par -> const []
      Rec -> id
      d @ g -> conc . pmap shown
      Const t -> \x -> [show (x :: t)]

-- Puts the children of each node in the opposite order.
mirror :: Regular d => d a -> d a
mirror = cata (\layer -> inn (fst (refill layer (reverse (fl_rec layer)))))

polytypic refill :: forall f a b. f a b -> [b] -> (f a b, [b]) = \layer supply -> case f of
  g + h -> either (\x -> (Left -*- id) (refill x supply)) (\y -> (Right -*- id) (refill y supply)) layer
  g * h -> let (x, rest) = refill (fst layer) supply
               (y, left) = refill (snd layer) rest
           in ((x, y), left)
  Rec -> (head supply, drop 1 supply)
  _ -> (layer, supply)
