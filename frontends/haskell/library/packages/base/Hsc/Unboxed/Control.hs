{-# LANGUAGE MagicHash #-}

-- | GHC's primitive operations on exceptions and on synchronising variables. See Note [Tokens].
module Hsc.Unboxed.Control where

import Control.Concurrent.MVar
import Control.Exception
import Data.Kind (Type)
import Hsc.Memory (touch)
import Hsc.Prim (enumIndex)
import Hsc.ST (RealWorld)
import Hsc.Unboxed
import Hsc.Unboxed.State

type Action a = State# RealWorld -> (State# RealWorld, a)

-- | These three are for 'SomeException' alone, which is all that GHC's own libraries raise.
raise# :: SomeException -> a
raise# = throw

raiseIO# :: SomeException -> Action a
raiseIO# = toTokens . throwIO

catch# :: Action a -> (SomeException -> Action a) -> Action a
catch# action handler = toTokens (fromTokens action `catch` (fromTokens . handler))

maskAsyncExceptions#, maskUninterruptible# :: Action a -> Action a
maskAsyncExceptions# = toTokens . mask_ . fromTokens
maskUninterruptible# = toTokens . uninterruptibleMask_ . fromTokens

keepAlive# :: a -> State# RealWorld -> Action b -> (State# RealWorld, b)
keepAlive# x token action = toTokens (fromTokens action <* touch x) token

-- | A thunk is never run by two threads at once.
noDuplicate# :: State# s -> State# s
noDuplicate# = id

newtype MVar# (s :: Type) a = Synchronised (MVar a)

newMVar# :: State# s -> (State# s, MVar# s a)
newMVar# = toTokens (Synchronised <$> newEmptyMVar)

takeMVar#, readMVar# :: MVar# s a -> State# s -> (State# s, a)
takeMVar# (Synchronised var) = toTokens (takeMVar var)
readMVar# (Synchronised var) = toTokens (readMVar var)

putMVar# :: MVar# s a -> a -> State# s -> State# s
putMVar# (Synchronised var) = effect . putMVar var

tryTakeMVar#, tryReadMVar# :: MVar# s a -> State# s -> (State# s, Int#, a)
tryTakeMVar# (Synchronised var) = flagged . toTokens (tryTakeMVar var)
tryReadMVar# (Synchronised var) = flagged . toTokens (tryReadMVar var)

flagged :: (State# s, Maybe a) -> (State# s, Int#, a)
flagged (token, Just x) = (token, 1, x)
flagged (token, Nothing) = (token, 0, errorWithoutStackTrace "the MVar# was empty")

tryPutMVar# :: MVar# s a -> a -> State# s -> (State# s, Int#)
tryPutMVar# (Synchronised var) x = toTokens (enumIndex <$> tryPutMVar var x)

isEmptyMVar# :: MVar# s a -> State# s -> (State# s, Int#)
isEmptyMVar# (Synchronised var) = toTokens (enumIndex <$> isEmptyMVar var)

sameMVar# :: MVar# s a -> MVar# s a -> Int#
sameMVar# (Synchronised one) (Synchronised other) = asInt (==) one other
