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

spanM, spanEndM :: Monad m => (Char -> m Bool) -> Text -> m (Text, Text)
spanM keep text = (`splitAt` text) <$> countWhile keep (unpack text)
spanEndM keep text = (`splitAtEnd` text) <$> countWhile keep (unpack (reverse text))

countWhile :: Monad m => (Char -> m Bool) -> String -> m COUNT
countWhile keep list = List.foldr step return list 0
  where step c continue !n = keep c >>= \kept -> if kept then continue (n + 1) else return n

foldlM' :: Monad m => (a -> Char -> m a) -> a -> Text -> m a
foldlM' f start text = foldr (\c continue !acc -> f acc c >>= continue) (return $!) text start

isAscii :: Text -> Bool
isAscii = all (< '\x80')

show :: Show a => a -> Text
show x = pack (shows x "")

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
breakOnAll part text = go empty (breakAtPart "breakOnAll" part text)
  where
    go passed (gap, rest) = case stripPrefix part rest of
      Nothing -> []
      Just others ->
        let front = extendedBy passed gap in (front, rest) : go (extendedBy front part) (breakOn part others)
    extendedBy = prefixExtendedIn text

splitOn :: Text -> Text -> [Text]
splitOn part text = case breakAtPart "splitOn" part text of
  (piece, rest) -> piece : maybe [] (splitOn part) (stripPrefix part rest)

replace :: Text -> Text -> Text -> Text
replace old new = if null old then emptyError "replace" else intercalate new . splitOn old

count :: Text -> Text -> COUNT
count part = if null part then emptyError "count" else fromIntegral . pred . List.length . splitOn part

split :: (Char -> Bool) -> Text -> [Text]
split isSeparator = piecesBetween (break isSeparator)

chunksOf :: COUNT -> Text -> [Text]
chunksOf n text = case splitAt n text of (piece, rest) -> if null piece then [] else piece : chunksOf n rest

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes x y = if shared == 0 then Nothing else Just (take shared x, drop shared x, drop shared y)
  where
    shared = fromIntegral (List.length (List.takeWhile (uncurry (==)) (zip x y)))

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f x y = pack (List.zipWith f (unpack x) (unpack y))
