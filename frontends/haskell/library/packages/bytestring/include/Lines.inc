-- For strings of characters.

lines, words :: STRING -> [STRING]
lines string
  | null string = []
  | otherwise = case breakAt '\n' string of (line, rest) -> line : maybe [] (lines . snd) (uncons rest)
words string = case break isSpace (dropWhile isSpace string) of
  (word, rest) -> if null word then [] else word : words rest

unlines, unwords :: [STRING] -> STRING
unlines = mconcat . List.concatMap (: [singleton '\n'])
unwords = intercalate (singleton ' ')

strip :: STRING -> STRING
strip = dropWhileEnd isSpace . dropWhile isSpace
