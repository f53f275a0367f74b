  , compareLength, replace, toCaseFold, toLower, toUpper, toTitle, justifyLeft, justifyRight, center
  , replicate, unfoldrN, dropAround, strip, stripStart, stripEnd, breakOn, breakOnEnd, breakOnAll, splitOn, split
  , chunksOf, lines, words, unlines, unwords, commonPrefixes, count, zipWith, spanM, spanEndM, foldlM', isAscii, show
