{-# LANGUAGE NoFieldSelectors #-}
module Account (Account (..), balance, greet) where

import Control.Monad (when)

newtype Account = Account {balance :: Int}

balance :: String
balance = "not the field"

-- With no edition named, a block may start at the column of the one around it.
greet :: Bool -> IO ()
greet polite = do
  when polite $ do
  putStr "good "
  putStrLn "day"
