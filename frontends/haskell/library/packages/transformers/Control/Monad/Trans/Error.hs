-- | The forerunner of "Control.Monad.Trans.Except", whose errors can be made from a message.
module Control.Monad.Trans.Error
  ( Error (..), ErrorList (..), ErrorT (..), mapErrorT, throwError, catchError, liftCallCC, liftListen, liftPass
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Except (ExceptT (..), runExceptT)
import qualified Control.Monad.Trans.Except as Except
import Data.Functor.Classes
import Data.Functor.Contravariant

class Error e where
  noMsg :: e
  noMsg = strMsg ""
  strMsg :: String -> e
  strMsg _ = noMsg

class ErrorList a where
  listMsg :: String -> [a]

instance ErrorList Char where listMsg = id
instance ErrorList a => Error [a] where strMsg = listMsg
instance Error IOError where strMsg = userError

instance Error e => Alternative (Either e) where
  empty = Left noMsg
  (<|>) = (<>)

instance Error e => MonadPlus (Either e)

newtype ErrorT e m a = ErrorT {runErrorT :: m (Either e a)} deriving (Functor, Foldable, Traversable)

asExcept :: ErrorT e m a -> ExceptT e m a
asExcept = ExceptT . runErrorT

fromExcept :: ExceptT e m a -> ErrorT e m a
fromExcept = ErrorT . runExceptT

instance Monad m => Applicative (ErrorT e m) where
  pure = fromExcept . pure
  f <*> x = fromExcept (asExcept f <*> asExcept x)

instance (Monad m, Error e) => Monad (ErrorT e m) where m >>= k = fromExcept (asExcept m >>= asExcept . k)
instance (Monad m, Error e) => MonadFail (ErrorT e m) where fail = throwError . strMsg
instance (Monad m, Error e) => MonadPlus (ErrorT e m)
instance (MonadFix m, Error e) => MonadFix (ErrorT e m) where mfix f = fromExcept (mfix (asExcept . f))
instance (MonadIO m, Error e) => MonadIO (ErrorT e m) where liftIO = lift . liftIO
instance MonadTrans (ErrorT e) where lift = fromExcept . lift
instance Contravariant m => Contravariant (ErrorT e m) where contramap f = fromExcept . contramap f . asExcept

instance (Monad m, Error e) => Alternative (ErrorT e m) where
  empty = throwError noMsg
  left <|> right = catchError left (const right)

instance (Eq e, Eq1 m) => Eq1 (ErrorT e m) where liftEq equal a b = liftEq equal (asExcept a) (asExcept b)
instance (Ord e, Ord1 m) => Ord1 (ErrorT e m) where liftCompare order a b = liftCompare order (asExcept a) (asExcept b)

instance (Show e, Show1 m) => Show1 (ErrorT e m) where
  liftShowsPrec one many precedence (ErrorT m) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one many) (liftShowList one many)) "ErrorT" precedence m

instance (Read e, Read1 m) => Read1 (ErrorT e m) where
  liftReadPrec one many =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one many) (liftReadListPrecDefault one many)) "ErrorT" ErrorT)

instance (Eq e, Eq1 m, Eq a) => Eq (ErrorT e m a) where (==) = eq1
instance (Ord e, Ord1 m, Ord a) => Ord (ErrorT e m a) where compare = compare1
instance (Show e, Show1 m, Show a) => Show (ErrorT e m a) where showsPrec = showsPrec1
instance (Read e, Read1 m, Read a) => Read (ErrorT e m a) where readsPrec = readsPrec1

mapErrorT :: (m (Either e a) -> n (Either d b)) -> ErrorT e m a -> ErrorT d n b
mapErrorT f = ErrorT . f . runErrorT

throwError :: Monad m => e -> ErrorT e m a
throwError = fromExcept . Except.throwE

catchError :: Monad m => ErrorT e m a -> (e -> ErrorT e m a) -> ErrorT e m a
catchError m handler = fromExcept (Except.catchE (asExcept m) (asExcept . handler))

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ErrorT e m) a b
liftCallCC callCC body = fromExcept (Except.liftCallCC callCC (\escape -> asExcept (body (fromExcept . escape))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ErrorT e m) a
liftListen listen = fromExcept . Except.liftListen listen . asExcept

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ErrorT e m) a
liftPass pass = fromExcept . Except.liftPass pass . asExcept
