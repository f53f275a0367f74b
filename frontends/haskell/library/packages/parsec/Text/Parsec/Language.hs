-- | Descriptions of languages to start from.
module Text.Parsec.Language
  ( LanguageDef, GenLanguageDef, emptyDef, haskellStyle, javaStyle, haskellDef, haskell, mondrianDef, mondrian
  ) where

import Text.Parsec
import Text.Parsec.Token

emptyDef, haskellStyle, javaStyle, haskellDef, mondrianDef :: LanguageDef u
emptyDef = LanguageDef
  { commentStart = "", commentEnd = "", commentLine = "", nestedComments = True
  , identStart = letter <|> char '_', identLetter = alphaNum <|> oneOf "_'"
  , opStart = symbolic, opLetter = symbolic, reservedNames = [], reservedOpNames = [], caseSensitive = True
  }
  where symbolic = oneOf ":!#$%&*+./<=>?@\\^|-~"
haskellStyle = emptyDef {commentStart = "{-", commentEnd = "-}", commentLine = "--", identStart = letter}
javaStyle =
  emptyDef {commentStart = "/*", commentEnd = "*/", commentLine = "//", identStart = letter, caseSensitive = False}
haskellDef = haskellStyle
  { identLetter = alphaNum <|> oneOf "_'" <|> char '#'
  , reservedOpNames = words ":: .. = \\ | <- -> @ ~ =>"
  , reservedNames = words
      "case class data default deriving do else export forall foreign if import in infix infixl infixr instance let module \
      \newtype of primitive then type where _casm_ _ccall_"
  }
mondrianDef =
  javaStyle {reservedNames = words "case class default extends import in let new of package", caseSensitive = True}

haskell, mondrian :: TokenParser u
haskell = makeTokenParser haskellDef
mondrian = makeTokenParser mondrianDef
