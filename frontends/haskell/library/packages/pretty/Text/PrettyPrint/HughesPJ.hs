-- | Documents that are laid out to fit a page, with the ways of rendering them.
module Text.PrettyPrint.HughesPJ
  ( Doc, TextDetails (..), char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes
  , maybeDoubleQuotes, empty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate
  , isEmpty, render, Style (..), style, renderStyle, Mode (..), fullRender, txtPrinter
  ) where

import Data.String (IsString (..))
import Text.PrettyPrint.Layout

infixr 6 <+>
infixl 5 $$, $+$

-- | Joins are kept as they are written, so that a chain of them can be worked out from the right, in linear time.
data Doc = Doc Layouts | Beside Bool Doc Doc | Above Bool Doc Doc

layoutsOf :: Doc -> Layouts
layoutsOf (Doc layouts) = layouts
layoutsOf (Beside spaced left right) = go left (layoutsOf right)
  where
    go (Beside same a b) rest | same == spaced = go a (go b rest)
    go doc rest = beside spaced (layoutsOf doc) rest
layoutsOf (Above apart top bottom) = go apart top (layoutsOf bottom)
  where
    go outer (Above inner a b) rest = go inner a (go outer b rest)
    go outer doc rest = above outer (layoutsOf doc) 0 rest

instance Semigroup Doc where (<>) = joining (Beside False)
instance Monoid Doc where mempty = empty
instance IsString Doc where fromString = text
instance Eq Doc where a == b = render a == render b
instance Show Doc where showsPrec _ doc rest =
                          fullRender PageMode (lineLength style) (ribbonsPerLine style) txtPrinter rest doc

empty :: Doc
empty = Doc Blank

isEmpty :: Doc -> Bool
isEmpty (Doc Blank) = True
isEmpty _ = False

joining :: (Doc -> Doc -> Doc) -> Doc -> Doc -> Doc
joining join a b
  | isEmpty b = a
  | isEmpty a = b
  | otherwise = join a b

(<+>), ($$), ($+$) :: Doc -> Doc -> Doc
(<+>) = joining (Beside True)
($$) = joining (Above False)
($+$) = joining (Above True)

hcat, hsep, vcat, sep, cat, fsep, fcat :: [Doc] -> Doc
hcat = Doc . foldr (beside False . layoutsOf) Blank
hsep = Doc . foldr (beside True . layoutsOf) Blank
vcat = Doc . foldr (\top -> above False (layoutsOf top) 0) Blank
sep = Doc . allOrNothing True . map layoutsOf
cat = Doc . allOrNothing False . map layoutsOf
fsep = Doc . paragraph True . map layoutsOf
fcat = Doc . paragraph False . map layoutsOf

nest :: Int -> Doc -> Doc
nest columns = Doc . indent columns . layoutsOf

hang :: Doc -> Int -> Doc -> Doc
hang heading columns body = sep [heading, nest columns body]

punctuate :: Doc -> [Doc] -> [Doc]
punctuate mark (doc : rest@(_ : _)) = (doc <> mark) : punctuate mark rest
punctuate _ docs = docs

char :: Char -> Doc
char c = Doc (Piece (Chr c) 1 Blank)

text, ptext, zeroWidthText :: String -> Doc
text string = sizedText (length string) string
ptext string = Doc (Piece (PStr string) (length string) Blank)
zeroWidthText = sizedText 0

sizedText :: Int -> String -> Doc
sizedText width string = Doc (Piece (Str string) width Blank)

int :: Int -> Doc
int = text . show

integer :: Integer -> Doc
integer = text . show

float :: Float -> Doc
float = text . show

double :: Double -> Doc
double = text . show

rational :: Rational -> Doc
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> Doc -> Doc
maybeParens = optionally parens
maybeBrackets = optionally brackets
maybeBraces = optionally braces
maybeQuotes = optionally quotes
maybeDoubleQuotes = optionally doubleQuotes

optionally :: (Doc -> Doc) -> Bool -> Doc -> Doc
optionally wrap wanted = if wanted then wrap else id

data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float}
  deriving (Eq, Show)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show)

style :: Style
style = Style PageMode 100 1.5

render :: Doc -> String
render = show

renderStyle :: Style -> Doc -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons txtPrinter ""

txtPrinter :: TextDetails -> String -> String
txtPrinter (Chr c) = (c :)
txtPrinter (Str string) = (string ++)
txtPrinter (PStr string) = (string ++)

fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> Doc -> r
fullRender how page ribbons emit end doc = case how of
  OneLineMode -> unindented ' ' (\_ narrow -> narrow) layouts
  LeftMode -> unindented '\n' (\wide narrow -> if possible wide then wide else narrow) layouts
  PageMode -> atMargin 0 (best page ribbon layouts)
  ZigZagMode -> atMargin 0 (best maxBound ribbon layouts)
  where
    layouts = layoutsOf doc
    ribbon = round (fromIntegral page / ribbons)
    gap = page - ribbon
    shift = gap `quot` 2
    newline = emit (Chr '\n')
    unindented separator choose = go
      where
        go (Break rest) = emit (Chr separator) (go rest)
        go (Piece piece _ rest) = emit piece (go rest)
        go (Indent _ inner) = go inner
        go (Choice wide narrow) = go (choose wide narrow)
        go _ = end
    possible Impossible = False
    possible (Piece _ _ rest) = possible rest
    possible (Indent _ inner) = possible inner
    possible _ = True
    atMargin !column line = case line of
      Indent columns inner -> atMargin (column + columns) inner
      Piece {}
        | how == ZigZagMode && column >= gap -> zigZag '/' (indented (column - shift) line)
        | how == ZigZagMode && column < 0 -> zigZag '\\' (indented (column + shift) line)
        | otherwise -> indented column line
      _ -> withinLine column line
    zigZag mark = newline . emit (Str (replicate shift mark)) . newline
    indented column = emit (Str (replicate column ' ')) . withinLine column
    withinLine !column line = case line of
      Break rest -> newline (atMargin column rest)
      Piece piece width rest -> emit piece (withinLine (column + width) rest)
      Indent _ inner -> withinLine column inner
      _ -> end
