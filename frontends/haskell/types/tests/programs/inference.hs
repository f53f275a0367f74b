-- Generalisation, the monomorphism restriction and defaulting.
isEven 0 = True
isEven n = isOdd (n - 1)
isOdd 0 = False
isOdd n = isEven (n - 1)

uses = (isEven (2 :: Int), isOdd (3 :: Double))
local x = let twice f = f . f in (twice not True, twice (x +) 1)
defaulted = show (2 ^ 10 / 3)

restricted = 3
fixesIt = replicate restricted 'x'
breaksIt = sqrt restricted -- error: `Floating Int`

same :: a -> a
(same, count) = (id, 1 :: Int)

depth :: Show a => Int -> a -> String
depth 0 x = show x
depth n x = depth (n - 1) (x, x)

infinite x = x x -- error: infinite

rigid :: a -> b -> a
rigid _ y = y -- error: `b` must stand for any type

weak :: Eq a => a -> a -> Bool
weak x y = x < y -- error: add `Ord a` to this context

total :: [Int] -> Int
total xs = foldr (+) 0 -- error: missing 1 argument

tooMany = not True False -- error: applied to 2 arguments

tooFew :: Int -> Int
tooFew x y = x -- error: defined with 2 arguments

deep = show [Just id] -- error: it is needed for `Show [Maybe
wrongPattern (Just x y) = x -- error: has 1 field

vague :: Show a => Int -- error: `a` is ambiguous
vague = 1
