-- | Parsers of expressions, from tables of operators.
module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Combinator
import Text.Parsec.Prim

data Assoc = AssocNone | AssocLeft | AssocRight
  deriving (Eq, Ord, Show)

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

-- | From the operators that bind tightest.
type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: Stream s m t => OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table atom = foldl level atom table

level :: Stream s m t => ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level tighter operators = operand >>= \x -> toTheRight x <|> toTheLeft x <|> once x <|> return x <?> "operator"
  where
    affix parsers = option id (choice parsers <?> "")
    operand =
      (\before x after -> after (before x)) <$> affix [p | Prefix p <- operators] <*> tighter
        <*> affix [p | Postfix p <- operators]
    infixes wanted = choice [p | Infix p associativity <- operators, associativity == wanted]
    (lefts, rights, others) = (infixes AssocLeft, infixes AssocRight, infixes AssocNone)
    ambiguous kind p = try (p >> fail ("ambiguous use of a " ++ kind ++ " associative operator"))
    (noLeft, noRight, noOther) = (ambiguous "left" lefts, ambiguous "right" rights, ambiguous "non" others)
    toTheRight x = (rights >>= \f -> operand >>= \y -> f x <$> option y (toTheRight y)) <|> noLeft <|> noOther
    toTheLeft x = (lefts >>= \f -> operand >>= \y -> option (f x y) (toTheLeft (f x y))) <|> noRight <|> noOther
    once x = others >>= \f -> operand >>= \y -> noRight <|> noLeft <|> noOther <|> return (f x y)
