-- | Monads in which a pattern can fail.
module Control.Monad.Fail (MonadFail (..)) where
