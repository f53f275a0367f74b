{-# LANGUAGE NoImplicitPrelude #-}

-- | Functions that C can call: what @foreign export@ and @foreign import ccall "wrapper"@ are translated to.
module Hsc.Callback (newCallback, registerCallback, freeHaskellFunPtr) where

import Hsc.Exception.Handling
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Pure
import Hsc.Top (exitOnException)

foreign import prim "set_callback" setCallback :: IO () -> IO ()
foreign import ccall unsafe "hs_callback_cells" callbackCells :: IO (Ptr ())

-- | The address of each entry point that is in use, with what it does given its array of arguments.
callbacks :: Cell [(Int, Ptr () -> IO ())]
callbacks = runIO (newCell [])
{-# NOINLINE callbacks #-}

registerCallback :: Int -> (Ptr () -> IO ()) -> IO ()
registerCallback !address action =
  setCallback dispatch >> readCell callbacks >>= writeCell callbacks . ((address, action) :)

-- | Takes the first free entry point of a pool, which is a function from indices to addresses that ends with 0.
newCallback :: (Int -> Int) -> (Ptr () -> IO ()) -> IO (FunPtr a)
newCallback pool action = critical $ do
  known <- readCell callbacks
  case filter (`notElem` map fst known) (takeWhile (/= 0) (map pool [0 ..])) of
    [] -> return (failIO "too many live wrappers of one type; free some with freeHaskellFunPtr")
    address : _ -> return (FunPtr address) <$ registerCallback address action

freeHaskellFunPtr :: FunPtr a -> IO ()
freeHaskellFunPtr (FunPtr !address) = withoutPreemption $ do
  others <- fmap (filter ((/= address) . fst)) (readCell callbacks)
  length others `seq` writeCell callbacks others

dispatch :: IO ()
dispatch = do
  cells <- callbackCells
  address <- peek64 cells
  known <- readCell callbacks
  exitOnException (maybe (failIO "a wrapper was called after it was freed") ($ cells) (lookup address known))
