-- The class of values that can be made into documents. The including module defines their type, as DOC.

newtype PrettyLevel = PrettyLevel Int deriving (Eq, Ord, Show)

class Pretty a where
  pPrintPrec :: PrettyLevel -> Rational -> a -> DOC
  pPrintPrec _ _ = pPrint

  pPrint :: a -> DOC
  pPrint = pPrintPrec prettyNormal 0

  pPrintList :: PrettyLevel -> [a] -> DOC
  pPrintList level = brackets . commaSeparated . map (pPrintPrec level 0)

prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

prettyShow :: Pretty a => a -> String
prettyShow = render . pPrint

prettyParen :: Bool -> DOC -> DOC
prettyParen = maybeParens

commaSeparated :: [DOC] -> DOC
commaSeparated = fsep . punctuate comma

applied :: Pretty a => String -> PrettyLevel -> Rational -> a -> DOC
applied name level precedence x = maybeParens (precedence > 10) (text name <+> pPrintPrec level 11 x)

instance Pretty Int where pPrint = int
instance Pretty Integer where pPrint = integer
instance Pretty Float where pPrint = float
instance Pretty Double where pPrint = double
instance Pretty () where pPrint = text . show
instance Pretty Bool where pPrint = text . show
instance Pretty Ordering where pPrint = text . show

instance Pretty Char where
  pPrint = char
  pPrintList _ = text . show

instance Pretty a => Pretty [a] where
  pPrintPrec level _ = pPrintList level

instance Pretty a => Pretty (Maybe a) where
  pPrintPrec level precedence = maybe (text "Nothing") (applied "Just" level precedence)

instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pPrintPrec level precedence = either (applied "Left" level precedence) (applied "Right" level precedence)

#define TUPLE(Context, tuple, parts) instance Context => Pretty tuple where \
  pPrintPrec level _ tuple = parens (commaSeparated (map ($ level) parts))

part :: Pretty a => a -> PrettyLevel -> DOC
part x level = pPrintPrec level 0 x

TUPLE((Pretty a, Pretty b), (a, b), ([part a, part b]))
TUPLE((Pretty a, Pretty b, Pretty c), (a, b, c), ([part a, part b, part c]))
TUPLE((Pretty a, Pretty b, Pretty c, Pretty d), (a, b, c, d), ([part a, part b, part c, part d]))
TUPLE((Pretty a, Pretty b, Pretty c, Pretty d, Pretty e), (a, b, c, d, e), ([part a, part b, part c, part d, part e]))
TUPLE((Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f), (a, b, c, d, e, f),
  ([part a, part b, part c, part d, part e, part f]))
TUPLE((Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g), (a, b, c, d, e, f, g),
  ([part a, part b, part c, part d, part e, part f, part g]))
TUPLE((Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g, Pretty h), (a, b, c, d, e, f, g, h),
  ([part a, part b, part c, part d, part e, part f, part g, part h]))
