module Stmt where

import qualified Expr
import {-# SOURCE #-} Main (base)

data Stmt = Print Expr.Expr | Block [Stmt] deriving (Show)

instance Expr.Weighed Stmt where
  weight statement = base * size statement

size :: Stmt -> Int
size (Print value) = 1 + Expr.size value
size (Block statements) = sum (map size statements)
