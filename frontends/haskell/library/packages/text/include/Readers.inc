-- Numbers at the start of a text. The includer imports the text's module as T.

type Reader a = T.Text -> Either String (a, T.Text)

digitsIn :: Num a => Int -> String -> Reader a
digitsIn base complaint text = case T.span ((< base) . digitValue) text of
  (digits, rest)
    | T.null digits -> Left ("input does not start with " ++ complaint)
    | otherwise -> let !n = fromInteger (valueOf digits) in Right (n, rest)
  where
    valueOf digits
      | T.length digits <= 15 = toInteger (T.foldl' (\value c -> value * base + digitValue c) 0 digits)
      | otherwise = valueOfDigits base (map digitValue (T.unpack digits))
{-# INLINE digitsIn #-}

decimal, hexadecimal :: Integral a => Reader a
decimal = digitsIn 10 "a digit"
hexadecimal text = digitsIn 16 "a hexadecimal digit" (if T.unpack prefix `elem` ["0x", "0X"] then rest else text)
  where
    (prefix, rest) = T.splitAt 2 text

signed :: Num a => Reader a -> Reader a
signed unsigned text = case T.uncons text of
  Just ('-', rest) -> fmap (\(n, left) -> (negate n, left)) (unsigned rest)
  Just ('+', rest) -> unsigned rest
  _ -> unsigned text

numeral :: (Number -> a) -> Reader a
numeral convert text = case scanFrom scanDecimal 0 (T.unpack text) of
  Scanned number count _ -> Right (convert number, T.drop (fromIntegral count) text)
  Unscanned -> Left "input does not start with a digit"

rational :: Fractional a => Reader a
rational = signed (numeral (fromRational . numberToRational))

double :: Reader Double
double = signed (numeral numberToFloat)
