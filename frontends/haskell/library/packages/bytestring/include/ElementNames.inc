  , singleton, pack, unpack, cons, snoc, head, uncons, unsnoc, last, map, intersperse
  , foldl, foldl', foldl1, foldl1', foldr, foldr', foldr1, concatMap, any, all, maximum, minimum
  , scanl, scanl1, scanr, scanr1, mapAccumL, mapAccumR, unfoldr
  , takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, span, break, groupBy
  , elem, find, filter, partition, index, findIndex, zip
