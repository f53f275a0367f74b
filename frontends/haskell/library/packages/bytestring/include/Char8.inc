-- For byte strings seen as characters.

readSigned :: (STRING -> Integer) -> STRING -> Maybe (Integer, STRING)
readSigned value string = case uncons string of
  Just ('-', rest) -> unsigned negate rest
  Just ('+', rest) -> unsigned id rest
  _ -> unsigned id string
  where
    unsigned sign text = case span isDigit text of
      (digits, rest) -> if null digits then Nothing else let !n = sign (value digits) in Just (n, rest)
{-# INLINE readSigned #-}

readInteger :: STRING -> Maybe (Integer, STRING)
readInteger = readSigned $ \digits ->
  if length digits <= 18
    then toInteger (foldl' (\higher c -> higher * 10 + fromEnum c - fromEnum '0') 0 digits)
    else valueOfDigits 10 (List.map digitToInt (unpack digits))

-- | Fails on a number that does not fit.
readInt :: STRING -> Maybe (Int, STRING)
readInt string = readInteger string >>= \(n, rest) ->
  let !narrowed = fromInteger n in if toInteger narrowed == n then Just (narrowed, rest) else Nothing

hPutStrLn :: Handle -> STRING -> IO ()
hPutStrLn file string = hPut file string >> hPut file (singleton '\n')

putStrLn :: STRING -> IO ()
putStrLn = hPutStrLn stdout
