{-# LANGUAGE CPP, FlexibleContexts, FlexibleInstances, UndecidableInstances #-}
-- | Arguments and descriptions for the types of transformers, mtl and parsec.
module Calls.Monads (Stack) where

import Calls.Base
import Control.Monad.Trans.Accum
import Control.Monad.Trans.Cont
import Control.Monad.Trans.Except
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Trans.RWS.Lazy as Lazy
import qualified Control.Monad.Trans.RWS.Strict as Strict
import Control.Monad.Trans.Reader
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict
import Data.Functor.Identity
import Text.Parsec

-- | Is an instance of each of mtl's classes, at strings.
type Stack = MaybeT (ExceptT String (Lazy.RWST String String String Identity))

#define WRAPS(T, Inner, wrap, unwrap) \
  instance Arbitrary (Inner) => Arbitrary (T) where { arbitrary = wrap <$> arbitrary }; \
  instance Viewed (Inner) => Viewed (T) where view seed = view seed . unwrap

WRAPS(AccumT w m a, w -> m (a, w), AccumT, runAccumT)
WRAPS(ContT r m a, (a -> m r) -> m r, ContT, runContT)
WRAPS(ExceptT e m a, m (Either e a), ExceptT, runExceptT)
WRAPS(MaybeT m a, m (Maybe a), MaybeT, runMaybeT)
WRAPS(ReaderT r m a, r -> m a, ReaderT, runReaderT)
WRAPS(Lazy.StateT s m a, s -> m (a, s), Lazy.StateT, Lazy.runStateT)
WRAPS(Strict.StateT s m a, s -> m (a, s), Strict.StateT, Strict.runStateT)
WRAPS(Lazy.WriterT w m a, m (a, w), Lazy.WriterT, Lazy.runWriterT)
WRAPS(Strict.WriterT w m a, m (a, w), Strict.WriterT, Strict.runWriterT)
WRAPS(Lazy.RWST r w s m a, r -> s -> m (a, s, w), Lazy.RWST, Lazy.runRWST)
WRAPS(Strict.RWST r w s m a, r -> s -> m (a, s, w), Strict.RWST, Strict.runRWST)

-- | None of these succeeds without consuming, so that any of them can be repeated.
instance Arbitrary a => Arbitrary (ParsecT String () Identity a) where
  arbitrary = (<$) <$> arbitrary <*> among
    [ string "a", string "ab", try (string "aa"), many1 letter <?> "word", pure <$> noneOf "b", fail "refused"
    , string "b" <|> string "1", anyChar >> unexpected "surprise" ]

instance Viewed a => Viewed (ParsecT String () Identity a) where
  view seed parser = view seed (parse ((,) <$> parser <*> getInput) "input")

instance Viewed ParseError where view _ = atom
instance Viewed SourcePos where view _ = atom
