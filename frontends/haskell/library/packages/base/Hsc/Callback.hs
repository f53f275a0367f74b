-- | Functions that C can call: what @foreign import ccall "wrapper"@ is translated to.
module Hsc.Callback (newCallback, freeHaskellFunPtr) where

import Hsc.Memory
import Hsc.Prim (Cell, runIO)
import Hsc.Top (exitOnException)

foreign import prim "set_callback" setCallback :: IO () -> IO ()
foreign import ccall unsafe "hs_callback_cells" callbackCells :: IO (Ptr ())

-- | The address of each entry point that is in use, with what it does given its array of arguments.
callbacks :: Cell [(Int, Ptr () -> IO ())]
callbacks = runIO (newCell [])
{-# NOINLINE callbacks #-}

-- | Takes the first free entry point of a pool, which is a function from indices to addresses that ends with 0.
newCallback :: (Int -> Int) -> (Ptr () -> IO ()) -> IO (FunPtr a)
newCallback pool action = do
  setCallback dispatch
  known <- readCell callbacks
  case filter (`notElem` map fst known) (takeWhile (/= 0) (map pool [0 ..])) of
    [] -> fail "too many live wrappers of one type; free some with freeHaskellFunPtr"
    address : _ -> FunPtr address <$ writeCell callbacks ((address, action) : known)

freeHaskellFunPtr :: FunPtr a -> IO ()
freeHaskellFunPtr (FunPtr address) = do
  others <- filter ((/= address) . fst) <$> readCell callbacks
  length others `seq` writeCell callbacks others

dispatch :: IO ()
dispatch = do
  cells <- callbackCells
  address <- peek64 cells
  known <- readCell callbacks
  exitOnException (maybe (fail "a wrapper was called after it was freed") ($ cells) (lookup address known))
