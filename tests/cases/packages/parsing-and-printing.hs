-- Parsec with its error messages, pretty-printing, splitting and command-line options.
import Data.List.Split (chunksOf, splitOn, wordsBy)
import System.Console.GetOpt
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.Perm
import Text.Parsec.String
import qualified Text.Parsec.Token as Token
import Text.PrettyPrint (Doc, Mode (..), Style (..), fsep, hang, renderStyle, text)
import qualified Text.PrettyPrint as Pretty
import qualified Text.PrettyPrint.Annotated.HughesPJ as Noted

lexer :: Token.TokenParser ()
lexer = Token.makeTokenParser haskellDef

expression :: Parser Doc
expression = buildExpressionParser [[Prefix ((text "-" <>) <$ operator "-")], [binary "^" AssocRight], [binary "+" AssocLeft], [binary "==" AssocNone]] atom
  where
    operator = Token.reservedOp lexer
    binary name = Infix ((\a b -> Pretty.parens (hang (a Pretty.<+> text name) 2 b)) <$ operator name)
    atom = choice
      [ Token.parens lexer expression, text <$> Token.identifier lexer, text . show <$> Token.naturalOrFloat lexer
      , text . show <$> Token.stringLiteral lexer
      , Pretty.brackets . fsep . Pretty.punctuate Pretty.comma <$> Token.brackets lexer (Token.commaSep lexer expression) ]

main :: IO ()
main = do
  mapM_ (putStrLn . either show (renderStyle (Style PageMode 30 1.2)) . parse (Token.whiteSpace lexer *> expression <* eof) "input")
    [ " a + - b ^ 0x1F ^ 2.5e1 {- {- nested -} -} + \"\\SOH\\1234\\&5\" -- end", "[one, two, [three, four + five], six, seven, eight, nine]"
    , "a == b == c", "1 +\n\t)", "(let", "\"open", "1.", "{- open", "[a b]" ]
  print (parse (string "abc" <|> string "abd") "" "abd", parse (manyTill anyChar (try (string "--")) <* lookAhead digit) "" "a-b--1")
  print (splitOn "::" "a::::b::", wordsBy (== ',') ",a,,b", chunksOf 2 "abcde")
  let options = [Option "v" ["verbose"] (NoArg "v") "say more", Option "o" ["output", "out"] (ReqArg id "FILE") "where\nto", Option "" ["version"] (OptArg show "N") ""]
  print (getOpt Permute options (words "-vofile x --ver --vers=2 --out y --verbose=1 -z -o"))
  putStr (usageInfo "usage:" options)
  let anyOrder = permute ((,,) <$$> many1 digit <|?> ('-', char 'b') <||> char 'c')
  mapM_ (print . parse anyOrder "") ["c12", "b1c", "1b"]
  let noted = Noted.hang (Noted.text "let") 2 (Noted.annotate 'o' (Noted.vcat [Noted.annotate 'i' (Noted.text "x") Noted.<+> Noted.int 1, Noted.text "y"]))
  print (Noted.renderSpans noted, Noted.renderDecorated (: "<") (: ">") (succ <$> noted))
  print (Pretty.fullRender PageMode 9 1 (:) [] (hang (text "a") 2 (Pretty.comma Pretty.$$ text "b")))
