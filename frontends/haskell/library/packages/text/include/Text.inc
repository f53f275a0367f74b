-- The operations that texts have and byte strings do not, or not at these types.

compareLength :: Text -> COUNT -> Ordering
compareLength text n = if n < 0 || not (null (drop n text)) then GT else compare (length text) n

toCaseFold, toLower, toUpper, toTitle, stripStart, stripEnd :: Text -> Text
toCaseFold = eachChunk (changeCase Fold)
toLower = eachChunk (changeCase Lower)
toUpper = eachChunk (changeCase Upper)
toTitle = pack . titleCase . unpack
stripStart = dropWhile isSpace
stripEnd = dropWhileEnd isSpace

justifyLeft, justifyRight, center :: COUNT -> Char -> Text -> Text
justifyLeft width fill text = text <> replicate (width - length text) (singleton fill)
justifyRight width fill text = replicate (width - length text) (singleton fill) <> text
center width fill text = justifyRight width fill (text <> replicate ((width - length text) `div` 2) (singleton fill))

replicate :: COUNT -> Text -> Text
replicate n text = if null text then empty else concat (List.replicate (fromIntegral n) text)

unfoldrN :: COUNT -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n f seed = pack (List.take (fromIntegral n) (List.unfoldr f seed))

dropAround :: (Char -> Bool) -> Text -> Text
dropAround p = dropWhileEnd p . dropWhile p

-- | The first argument names the caller, for the error.
breakAtPart :: String -> Text -> Text -> (Text, Text)
breakAtPart function part = if null part then emptyError function else breakSubstring part

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn = breakAtPart "breakOn"
breakOnEnd part text = case breakOn (reverse part) (reverse text) of (end, front) -> (reverse front, reverse end)

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll part text = List.map (`splitAt` text) (List.init (List.scanl1 past (List.map length (splitOn part text))))
  where
    past at gap = at + length part + gap

splitOn :: Text -> Text -> [Text]
splitOn part text = case breakAtPart "splitOn" part text of
  (piece, rest) -> piece : maybe [] (splitOn part) (stripPrefix part rest)

replace :: Text -> Text -> Text -> Text
replace old new = if null old then emptyError "replace" else intercalate new . splitOn old

count :: Text -> Text -> COUNT
count part = if null part then emptyError "count" else fromIntegral . pred . List.length . splitOn part

split :: (Char -> Bool) -> Text -> [Text]
split = piecesBetween

chunksOf :: COUNT -> Text -> [Text]
chunksOf n text = case splitAt n text of (piece, rest) -> if null piece then [] else piece : chunksOf n rest

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes x y = if shared == 0 then Nothing else Just (take shared x, drop shared x, drop shared y)
  where
    shared = fromIntegral (List.length (List.takeWhile (uncurry (==)) (zip x y)))

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f x y = pack (List.zipWith f (unpack x) (unpack y))
