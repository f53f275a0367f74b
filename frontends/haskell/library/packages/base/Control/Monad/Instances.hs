-- | For older programs. The instances that it held are in the Prelude.
module Control.Monad.Instances (Functor (fmap, (<$)), Monad ((>>=), (>>), return)) where
