{-# LANGUAGE UHC #-}
-- Partial signatures, kind signatures, per-class defaults and the relaxed monomorphism restriction.
import Data.Typeable (typeOf)

Proxy :: k -> *
data Proxy t = Proxy

Wrap, Other :: (* -> *) -> * -> *
newtype Wrap f a = Wrap (f a)
data Other f a = Other

(:+) :: * -> * -> *
data a :+ b = a :+ b

data Same a b = Same (forall f . f a -> f b)

class Arity t where arity :: Proxy t -> Int
instance Arity Int where arity _ = 0
instance Arity Maybe where arity _ = 1

sameConstructor :: Same Maybe Maybe
sameConstructor = Same id

both :: (forall a . [a] -> [a]) -> ...
both f = (f "abc", f [True, False])

paired :: %a -> (%a, [%a])
paired c = (succ c, "s")

described :: Show a => a -> (..., Maybe ...)
described x = (show x, Just x)

explicit :: forall a . a -> %r
explicit x = [x, x]

ghc :: _ -> Int
ghc = length . words

isEven, isOdd :: Int -> ...
isEven n = n == 0 || isOdd (n - 1)
isOdd n = n /= 0 && isEven (n - 1)

hiddenPart :: exists a . (a, a -> Int, ...)
hiddenPart = ("four", length, True)

class Blank a where blank :: a
instance Blank Char where blank = '_'
instance Blank [Int] where blank = [0]
default Blank ([Int], Char)

class Size a where size :: a -> Int
instance Size Int where size _ = 64
instance Size Integer where size _ = 0
instance Size Double where size _ = 53
default Size Int

default RealFloat Float

numbers = [1, 2]
shown = show
(whole : _) = numbers

main :: IO ()
main = do
  print (arity (Proxy :: Proxy Int), arity (Proxy :: Proxy Maybe))
  print (both reverse, paired 'a', described True, described 'c', explicit (), explicit 'e', ghc "a b", isEven 10)
  print (case hiddenPart of (v, f, b) -> (f v, b), ([1, 2] :: [...]) :: [Int])
  print (show blank, blank :: Char, size 1, size 1.5, typeOf (atan2 1 1), typeOf (toEnum 1), typeOf 1.5)
  print (numbers :: [Int], numbers :: [Double], shown 'a', shown True, typeOf whole)
