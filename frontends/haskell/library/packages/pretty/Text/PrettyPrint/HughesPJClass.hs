-- | A class of values that can be made into documents.
module Text.PrettyPrint.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.HughesPJ
  ) where

import Text.PrettyPrint.HughesPJ

newtype PrettyLevel = PrettyLevel Int deriving (Eq, Ord, Show)

class Pretty a where
  pPrintPrec :: PrettyLevel -> Rational -> a -> Doc
  pPrintPrec _ _ = pPrint

  pPrint :: a -> Doc
  pPrint = pPrintPrec prettyNormal 0

  pPrintList :: PrettyLevel -> [a] -> Doc
  pPrintList level = brackets . commaSeparated . map (pPrintPrec level 0)

prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

prettyShow :: Pretty a => a -> String
prettyShow = render . pPrint

prettyParen :: Bool -> Doc -> Doc
prettyParen = maybeParens

commaSeparated :: [Doc] -> Doc
commaSeparated = fsep . punctuate comma

applied :: Pretty a => String -> PrettyLevel -> Rational -> a -> Doc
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

instance (Pretty a, Pretty b) => Pretty (a, b) where
  pPrintPrec level _ (a, b) = parens (commaSeparated [pPrintPrec level 0 a, pPrintPrec level 0 b])

instance (Pretty a, Pretty b, Pretty c) => Pretty (a, b, c) where
  pPrintPrec level _ (a, b, c) =
    parens (commaSeparated [pPrintPrec level 0 a, pPrintPrec level 0 b, pPrintPrec level 0 c])

instance (Pretty a, Pretty b, Pretty c, Pretty d) => Pretty (a, b, c, d) where
  pPrintPrec level _ (a, b, c, d) =
    parens (commaSeparated [pPrintPrec level 0 a, pPrintPrec level 0 b, pPrintPrec level 0 c, pPrintPrec level 0 d])
