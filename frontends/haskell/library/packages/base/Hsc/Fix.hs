{-# LANGUAGE NoImplicitPrelude #-}

-- | Fixed points, of functions and of actions. Recursive @do@ is made of these.
module Hsc.Fix where

import Hsc.Base
import Hsc.Error
import Hsc.List
import Hsc.Monad
import Hsc.Monoid
import Hsc.Prim

fix :: (a -> a) -> a
fix f = let x = f x in x

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

foreign import prim "link Hsc.IO.Unsafe.fixIO" tieIO :: (a -> IO a) -> IO a

instance MonadFix IO where
  mfix = tieIO

instance MonadFix Maybe where
  mfix f = fix (f . fromMaybe (errorWithoutStackTrace "mfix Maybe: Nothing"))

instance MonadFix (Either e) where
  mfix f = fix (f . either (\_ -> errorWithoutStackTrace "mfix Either: Left") id)

instance MonadFix [] where
  mfix f = case fix (f . head) of
    [] -> []
    x : _ -> x : mfix (drop 1 . f)

instance MonadFix NonEmpty where
  mfix f = let x :| _ = f x in x :| mfix (drop 1 . nonEmptyToList . f)

instance MonadFix ((->) r) where
  mfix f r = fix (`f` r)

instance Monoid a => MonadFix ((,) a) where
  mfix f = fix (f . snd)
