-- | Parsec 2's parsers of expressions.
module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Expr (Assoc (..))
import qualified Text.Parsec.Expr as Current
import Text.Parsec.String

data Operator t u a =
  Infix (GenParser t u (a -> a -> a)) Assoc | Prefix (GenParser t u (a -> a)) | Postfix (GenParser t u (a -> a))

type OperatorTable t u a = [[Operator t u a]]

buildExpressionParser :: OperatorTable t u a -> GenParser t u a -> GenParser t u a
buildExpressionParser = Current.buildExpressionParser . map (map current)
  where
    current (Infix p associativity) = Current.Infix p associativity
    current (Prefix p) = Current.Prefix p
    current (Postfix p) = Current.Postfix p
