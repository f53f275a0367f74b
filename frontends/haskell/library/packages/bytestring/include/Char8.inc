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
readFitting :: Integral a => (STRING -> Maybe (Integer, STRING)) -> STRING -> Maybe (a, STRING)
readFitting reader string = reader string >>= \(n, rest) ->
  let !narrowed = fromInteger n in if toInteger narrowed == n then Just (narrowed, rest) else Nothing
{-# INLINE readFitting #-}

readUnsigned :: STRING -> Maybe (Integer, STRING)
readUnsigned string = if fmap fst (uncons string) == Just '-' then Nothing else readInteger string

#define READER(name, T, reader) name :: STRING -> Maybe (T, STRING); name string = readFitting reader string
READER(readInt, Int, readInteger)
READER(readInt8, Int8, readInteger)
READER(readInt16, Int16, readInteger)
READER(readInt32, Int32, readInteger)
READER(readInt64, Int64, readInteger)
READER(readWord, Word, readUnsigned)
READER(readWord8, Word8, readUnsigned)
READER(readWord16, Word16, readUnsigned)
READER(readWord32, Word32, readUnsigned)
READER(readWord64, Word64, readUnsigned)
READER(readNatural, Natural, readUnsigned)

hPutStrLn :: Handle -> STRING -> IO ()
hPutStrLn file string = hPut file string >> hPut file (singleton '\n')

putStrLn :: STRING -> IO ()
putStrLn = hPutStrLn stdout
