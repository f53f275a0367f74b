-- | Types that can be mapped over.
module Data.Functor (Functor (..), ($>), (<$>), (<&>), unzip, void) where

import Hsc.Monad (void)
import Prelude hiding (unzip)

infixl 4 $>
infixl 1 <&>

($>) :: Functor f => f a -> b -> f b
xs $> y = y <$ xs

(<&>) :: Functor f => f a -> (a -> b) -> f b
xs <&> f = fmap f xs

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)
