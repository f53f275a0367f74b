-- The combinators on documents. The including module declares their type, as DOC, and that of their LAYOUTS.
infixr 6 <+>
infixl 5 $$, $+$

layoutsOf :: DOC -> LAYOUTS
layoutsOf (Doc layouts) = layouts
layoutsOf (Beside spaced left right) = go left (layoutsOf right)
  where
    go (Beside same a b) rest | same == spaced = go a (go b rest)
    go doc rest = beside spaced (layoutsOf doc) rest
layoutsOf (Above apart top bottom) = go apart top (layoutsOf bottom)
  where
    go outer (Above inner a b) rest = go inner a (go outer b rest)
    go outer doc rest = above outer (layoutsOf doc) 0 rest

instance Semigroup DOC where (<>) = joining (Beside False)
instance Monoid DOC where mempty = empty
instance IsString DOC where fromString = text
instance Eq DOC where a == b = render a == render b
instance NFData DOC where rnf = rnf . render

instance Show DOC where
  showsPrec _ doc rest = fullRender PageMode (lineLength style) (ribbonsPerLine style) txtPrinter rest doc

empty :: DOC
empty = Doc Blank

isEmpty :: DOC -> Bool
isEmpty (Doc Blank) = True
isEmpty _ = False

joining :: (DOC -> DOC -> DOC) -> DOC -> DOC -> DOC
joining join a b
  | isEmpty b = a
  | isEmpty a = b
  | otherwise = join a b

(<+>), ($$), ($+$) :: DOC -> DOC -> DOC
(<+>) = joining (Beside True)
($$) = joining (Above False)
($+$) = joining (Above True)

hcat, hsep, vcat, sep, cat, fsep, fcat :: [DOC] -> DOC
hcat = Doc . foldr (beside False . layoutsOf) Blank
hsep = Doc . foldr (beside True . layoutsOf) Blank
-- Ending in `$$ empty` lets the right side of a following `$+$` move up to the last line, as it does with GHC.
vcat = foldr (Above False) empty . filter (not . isEmpty)
sep = Doc . allOrNothing True . map layoutsOf
cat = Doc . allOrNothing False . map layoutsOf
fsep = Doc . paragraph True . map layoutsOf
fcat = Doc . paragraph False . map layoutsOf

nest :: Int -> DOC -> DOC
nest columns = Doc . indent columns . layoutsOf

hang :: DOC -> Int -> DOC -> DOC
hang heading columns body = sep [heading, nest columns body]

punctuate :: DOC -> [DOC] -> [DOC]
punctuate mark (doc : rest@(_ : _)) = (doc <> mark) : punctuate mark rest
punctuate _ docs = docs

char :: Char -> DOC
char c = Doc (plain (Chr c) 1 Blank)

text, ptext, zeroWidthText :: String -> DOC
text string = sizedText (length string) string
ptext string = Doc (plain (PStr string) (length string) Blank)
zeroWidthText = sizedText 0

sizedText :: Int -> String -> DOC
sizedText width string = Doc (plain (Str string) width Blank)

int :: Int -> DOC
int = text . show

integer :: Integer -> DOC
integer = text . show

float :: Float -> DOC
float = text . show

double :: Double -> DOC
double = text . show

rational :: Rational -> DOC
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: DOC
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

parens, brackets, braces, quotes, doubleQuotes :: DOC -> DOC
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> DOC -> DOC
maybeParens = optionally parens
maybeBrackets = optionally brackets
maybeBraces = optionally braces
maybeQuotes = optionally quotes
maybeDoubleQuotes = optionally doubleQuotes

optionally :: (DOC -> DOC) -> Bool -> DOC -> DOC
optionally wrap wanted = if wanted then wrap else id

render :: DOC -> String
render = show

renderStyle :: Style -> DOC -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons txtPrinter ""

fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> DOC -> r
fullRender how page ribbons emit end = renderLayouts how page ribbons emitText end . layoutsOf
  where
    emitText (NoAnnot details _) = emit details
    emitText _ = id

-- | The first of two documents that has a layout, which every document has.
first :: DOC -> DOC -> DOC
first = const

reduceDoc :: DOC -> DOC
reduceDoc = Doc . layoutsOf
