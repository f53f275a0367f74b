-- Tokens, Read, ReadP and the classes of characters.
import Data.Char
import Data.List (unfoldr)
import Data.Maybe (listToMaybe)
import Text.ParserCombinators.ReadP
import Text.Read (readEither, readMaybe)

tokens :: String -> [String]
tokens = takeWhile (not . null) . unfoldr (listToMaybe . lex)

parses :: ReadP String -> String -> IO ()
parses parser = print . readP_to_S parser

main :: IO ()
main = do
  print (tokens "x_1' (+++) 0x1Fg 1.5e-3e 1.e2 '\\'' \"a\\SOH\\SO\\&H\\  \\b\" ..→ `é`,_ 'ab'")
  print (map readMaybe ["12", " ( - 0o17 ) ", "1e2", "1.0", "--1", "", "(1", "18446744073709551617"] :: [Maybe Int])
  print (map readMaybe ["1e400", "1e-400", "-0", "NaN", "-Infinity", "0x10", "2.4703282292062328e-324", ".5", "1e99999999999"] :: [Maybe Double])
  print (map readMaybe ["\"\\1234\\&5\\^A\\DEL\"", "['a','\\n']", "\"\\1114112\"", "(\"\")"] :: [Maybe String])
  print (read "[(Just 1, Left ()), ((Nothing), Right [LT])]" :: [(Maybe Integer, Either () [Ordering])])
  print (readEither "1 2" :: Either String Int, read (replicate 40 '9') + 1 :: Integer, read "-3 % 6" :: Rational)
  print (map chr ([0 .. 33] ++ [127, 200, 49, 14, 72, 34, 92]), '\'', readLitChar "\\nx", lexLitChar "\\SOHx")
  parses (many get) "ab"
  parses (string "a" +++ string "ab" +++ munch isAlpha) "abc"
  parses ((string "ab" <++ string "a") +++ (string "x" <++ string "abc")) "abc"
  parses (fst <$> gather (sepBy1 (munch1 isDigit) (char ','))) "1,23,"
  parses (manyTill get (char '.') <* skipSpaces) "ab. c."
  parses (chainr1 (count 1 (satisfy isLower)) ((\a b -> "(" ++ a ++ b ++ ")") <$ char '^') <* eof) "a^b^c"
  let samples = "aZ5 _ßǅʰ中\x300٣Ⅷ½—“€^©\xA0\x2028\xAD\xD800\xE000\x10FFFF"
  print (map generalCategory samples, map toUpper samples, map toLower samples, map toTitle samples)
  print [length (filter p ['\0' .. '\x52F']) | p <- [isUpper, isLower, isAlpha, isPrint, isSpace, isControl, isSymbol]]
