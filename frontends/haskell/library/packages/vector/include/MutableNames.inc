  , length, null, slice, init, tail, take, drop, splitAt, unsafeSlice, unsafeTake, unsafeDrop, overlaps
  , new, unsafeNew, replicate, replicateM, generate, generateM, clone, grow, unsafeGrow, clear
  , read, readMaybe, write, modify, modifyM, swap, exchange
  , unsafeRead, unsafeWrite, unsafeModify, unsafeModifyM, unsafeSwap, unsafeExchange
  , mapM_, imapM_, forM_, iforM_, foldl, foldl', foldr, foldr', ifoldl, ifoldl', foldM, foldM', ifoldM, ifoldM'
  , ifoldr, ifoldr', foldrM, foldrM', ifoldrM, ifoldrM', unsafeInit, unsafeTail
  , nextPermutation, nextPermutationBy, prevPermutation, prevPermutationBy
  , set, copy, move, unsafeCopy, unsafeMove, PrimMonad, PrimState, RealWorld
