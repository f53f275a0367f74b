  , length, null, (!), (!?), head, last, unsafeIndex, unsafeHead, unsafeLast, indexM, headM, lastM, unsafeIndexM
  , slice, init, tail, take, drop, splitAt, uncons, unsnoc, unsafeSlice, unsafeInit, unsafeTail, unsafeTake, unsafeDrop
  , empty, singleton, replicate, generate, iterateN, replicateM, generateM, create
  , unfoldr, unfoldrN, unfoldrExactN, unfoldrM, constructN, enumFromN, enumFromStepN, enumFromTo, enumFromThenTo
  , cons, snoc, (++), concat, force, (//), unsafeUpd, update_, accum, reverse, backpermute, unsafeBackpermute, modify
  , map, imap, concatMap, mapM, imapM, mapM_, imapM_, forM, forM_, iforM, iforM_
  , zipWith, zipWith3, zipWith4, izipWith, zipWithM, zipWithM_
  , filter, ifilter, filterM, uniq, mapMaybe, imapMaybe, takeWhile, dropWhile, partition, span, break, groupBy, group
  , elem, notElem, find, findIndex, findIndexR, findIndices, elemIndex, elemIndices
  , foldl, foldl1, foldl', foldl1', foldr, foldr1, foldr', foldr1', ifoldl, ifoldl', ifoldr, ifoldr', foldMap, foldMap'
  , all, any, and, or, sum, product, maximum, maximumBy, maximumOn, minimum, minimumBy, minimumOn
  , minIndex, minIndexBy, maxIndex, maxIndexBy, foldM, ifoldM, foldM', ifoldM', foldM_, foldM'_
  , prescanl, prescanl', postscanl, postscanl', scanl, scanl', scanl1, scanl1'
  , prescanr, prescanr', postscanr, postscanr', scanr, scanr', scanr1, scanr1', eqBy, cmpBy
  , toList, fromList, fromListN, convert, freeze, thaw, copy, unsafeFreeze, unsafeThaw, unsafeCopy
  , iterateNM, unfoldrNM, unfoldrExactNM, createT, unsafeHeadM, unsafeLastM, unsafeUpdate_, unsafeAccum, accumulate_
  , unsafeAccumulate_, izipWith3, izipWithM, izipWithM_, mapMaybeM, imapMaybeM, partitionWith, unstablePartition
  , fold1M, fold1M', fold1M_, fold1M'_, ifoldM_, ifoldM'_, iscanl, iscanl', iscanr, iscanr'
  , constructrN, zipWith5, zipWith6, izipWith4, izipWith5, izipWith6, spanR, breakR
#ifndef WITHOUT_TUPLES
  , indexed, update, unsafeUpdate, accumulate, unsafeAccumulate, zip, zip3, zip4, zip5, zip6
  , unzip, unzip3, unzip4, unzip5, unzip6
#endif
