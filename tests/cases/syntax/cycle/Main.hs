module Main (main, base) where

import Expr
import qualified Stmt

base :: Int
base = 10

main :: IO ()
main = do
  let program = Block [Print (Literal 1 :+ Nested (Print (Literal 2 :+ Literal 3)))]
  print program
  print (size (Nested program), Stmt.size program, weight program)
