module Expr (module Expr, module Stmt) where

import Stmt hiding (size)
import qualified Stmt as S

data Expr = Literal Int | Expr :+ Expr | Nested Stmt deriving (Show)

infixl 6 :+

class Weighed a where
  weight :: a -> Int

size (Literal _) = 1
size (a :+ b) = size a + size b
size (Nested statement) = S.size statement
