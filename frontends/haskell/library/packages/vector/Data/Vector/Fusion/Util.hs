-- | The monads in which an element is fetched.
module Data.Vector.Fusion.Util (Id (..), Box (..), delay_inline, delayed_min) where

import Data.Vector.Internal.Mutable (Box (..))

newtype Id a = Id {unId :: a} deriving (Functor)

instance Applicative Id where { pure = Id; Id f <*> x = fmap f x }
instance Monad Id where Id x >>= f = f x

delay_inline :: (a -> b) -> a -> b
delay_inline f = f

delayed_min :: Int -> Int -> Int
delayed_min = min
