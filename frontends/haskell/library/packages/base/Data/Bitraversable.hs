-- | Structures with elements of two types, that can be rebuilt while running an action for each.
module Data.Bitraversable
  ( Bitraversable (..), bisequenceA, bisequence, bimapM, bifor, biforM, bimapAccumL, bimapAccumR
  , bimapDefault, bifoldMapDefault
  ) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Functor.Const
import Data.Functor.Identity
import Hsc.Accumulate
import Hsc.Generics (K1 (..))

class (Bifunctor t, Bifoldable t) => Bitraversable t where
  bitraverse :: Applicative f => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)

instance Bitraversable Either where bitraverse f g = either (fmap Left . f) (fmap Right . g)
instance Bitraversable (K1 i) where bitraverse f _ = fmap K1 . f . unK1
instance Bitraversable Const where bitraverse f _ = fmap Const . f . getConst
instance Bitraversable (,) where bitraverse f g ~(x, y) = liftA2 (,) (f x) (g y)
instance Bitraversable ((,,) a) where bitraverse f g ~(a, x, y) = liftA2 (a,,) (f x) (g y)
instance Bitraversable ((,,,) a b) where bitraverse f g ~(a, b, x, y) = liftA2 (a,b,,) (f x) (g y)
instance Bitraversable ((,,,,) a b c) where bitraverse f g ~(a, b, c, x, y) = liftA2 (a,b,c,,) (f x) (g y)
instance Bitraversable ((,,,,,) a b c d) where bitraverse f g ~(a, b, c, d, x, y) = liftA2 (a,b,c,d,,) (f x) (g y)

instance Bitraversable ((,,,,,,) a b c d e) where
  bitraverse f g ~(a, b, c, d, e, x, y) = liftA2 (a,b,c,d,e,,) (f x) (g y)

bisequence, bisequenceA :: (Bitraversable t, Applicative f) => t (f a) (f b) -> f (t a b)
bisequence = bitraverse id id
bisequenceA = bisequence

bimapM :: (Bitraversable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f (t c d)
bimapM = bitraverse

bifor, biforM :: (Bitraversable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f (t c d)
bifor xs f g = bitraverse f g xs
biforM = bifor

bimapAccumL, bimapAccumR :: Bitraversable t => (s -> a -> (s, c)) -> (s -> b -> (s, d)) -> s -> t a b -> (s, t c d)
bimapAccumL f g start xs = runRightward (bitraverse (Rightward . flip f) (Rightward . flip g) xs) start
bimapAccumR f g start xs = runLeftward (bitraverse (Leftward . flip f) (Leftward . flip g) xs) start

bimapDefault :: Bitraversable t => (a -> b) -> (c -> d) -> t a c -> t b d
bimapDefault f g = runIdentity . bitraverse (Identity . f) (Identity . g)

bifoldMapDefault :: (Bitraversable t, Monoid m) => (a -> m) -> (b -> m) -> t a b -> m
bifoldMapDefault f g = getConst . bitraverse (Const . f) (Const . g)
