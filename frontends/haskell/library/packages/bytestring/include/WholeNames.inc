  , empty, append, tail, init, null, length, reverse, intercalate, transpose, concat, copy
  , take, takeEnd, drop, dropEnd, splitAt, group, inits, tails, initsNE, tailsNE
  , stripPrefix, stripSuffix, isPrefixOf, isSuffixOf, isInfixOf
