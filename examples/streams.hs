{-# LANGUAGE ModalTypes #-}
-- A guest of stream processors, which has every class. A branch advances only on the inputs that choose it.
import Control.GArrow
import Prelude hiding (id, (.))

-- Gives one output for each input, and the processor for the rest.
newtype Processor x y = Processor {step :: x -> (y, Processor x y)}

process :: Processor x y -> [x] -> [y]
process _ [] = []
process processor (x : xs) = let (y, next) = step processor x in y : process next xs

stateless :: (x -> y) -> Processor x y
stateless f = Processor (\x -> (f x, stateless f))

-- Gives each input one step late.
delay :: x -> Processor x x
delay held = Processor (\x -> (held, delay x))

instance Category Processor where
  id = stateless id
  later . earlier = Processor $ \x ->
    let (y, earlier') = step earlier x
        (z, later') = step later y
    in (z, later' . earlier')

instance GArrow Processor (,) () where
  ga_first inner = Processor (\ ~(x, z) -> let (y, next) = step inner x in ((y, z), ga_first next))
  ga_second inner = ga_swap >>> ga_first inner >>> ga_swap
  ga_cancell = stateless ga_cancell
  ga_cancelr = stateless ga_cancelr
  ga_uncancell = stateless ga_uncancell
  ga_uncancelr = stateless ga_uncancelr
  ga_assoc = stateless ga_assoc
  ga_unassoc = stateless ga_unassoc

instance GArrowDrop Processor (,) () where
  ga_drop = stateless ga_drop

instance GArrowCopy Processor (,) () where
  ga_copy = stateless ga_copy

instance GArrowSwap Processor (,) () where
  ga_swap = stateless ga_swap

instance GArrowLoop Processor (,) () where
  ga_loop inner = Processor (\x -> let (~(y, z), next) = step inner (x, z) in (y, ga_loop next))

instance GArrowSum Processor (,) () where
  ga_inl = stateless Left
  ga_inr = stateless Right
  ga_test = stateless ga_test
  ga_case left right = Processor $ \(choice, z) -> case choice of
    Left x -> (`ga_case` right) <$> step left (x, z)
    Right y -> ga_case left <$> step right (y, z)

instance GArrowConstant Processor (,) () where
  ga_constant _ = stateless . const

instance GArrowPrimitive Processor (,) () where
  ga_primitive _ = stateless

<[ previous ]>, <[ total ]> :: <[ Int -> Int ]>@(Guest Processor c)
<[ previous ]> = <[ arrow %%(delay 0) ]>
<[ total ]> = <[ \x -> let sum = x + previous sum in sum ]>

-- A filter with these weights for the latest inputs.
weighted :: [Int] -> <[ Int -> Int ]>@(Guest Processor c)
weighted [] = <[ \_ -> 0 ]>
weighted (weight : older) = <[ \x -> %%weight * x + ~~(weighted older) (previous x) ]>

-- Keeps one total of the even inputs and another of the odd.
totals :: Processor Int (Either Int Int)
totals = flatten <[ \x -> if even x then Left (total x) else Right (total x) ]>

main :: IO ()
main = do
  print (process (flatten <[ total ]>) [1 .. 6])
  print (process (flatten (weighted [1, 10, 100])) [1 .. 6])
  print (process totals [1 .. 6])
