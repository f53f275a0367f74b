-- Zips that copy, for vectors whose tuples are not stored apart.

zip :: (HOLDS(a), HOLDS(b), TUPLE((a, b))) => VECTOR a -> VECTOR b -> VECTOR (a, b)
zip a b = zipWith (,) a b
{-# INLINE zip #-}

zip3 :: (HOLDS3, TUPLE((a, b, c))) => VECTORS3 -> VECTOR (a, b, c)
zip3 a b c = zipWith3 (,,) a b c
{-# INLINE zip3 #-}

zip4 :: (HOLDS4, TUPLE((a, b, c, d))) => VECTORS4 -> VECTOR (a, b, c, d)
zip4 = zipWith4 (,,,)

zip5 :: (HOLDS5, TUPLE((a, b, c, d, e))) => VECTORS5 -> VECTOR (a, b, c, d, e)
zip5 = zipWith5 (,,,,)

zip6 :: (HOLDS6, TUPLE((a, b, c, d, e, f))) => VECTORS6 -> VECTOR (a, b, c, d, e, f)
zip6 = zipWith6 (,,,,,)

unzip :: (HOLDS(a), HOLDS(b), TUPLE((a, b))) => VECTOR (a, b) -> (VECTOR a, VECTOR b)
unzip v = (map fst v, map snd v)

unzip3 :: (HOLDS3, TUPLE((a, b, c))) => VECTOR (a, b, c) -> (VECTOR a, VECTOR b, VECTOR c)
unzip3 v = (map (\(x, _, _) -> x) v, map (\(_, x, _) -> x) v, map (\(_, _, x) -> x) v)

unzip4 :: (HOLDS4, TUPLE((a, b, c, d))) => VECTOR (a, b, c, d) -> (VECTOR a, VECTOR b, VECTOR c, VECTOR d)
unzip4 v =
  (map (\(x, _, _, _) -> x) v, map (\(_, x, _, _) -> x) v, map (\(_, _, x, _) -> x) v, map (\(_, _, _, x) -> x) v)

unzip5
  :: (HOLDS5, TUPLE((a, b, c, d, e))) => VECTOR (a, b, c, d, e) -> (VECTOR a, VECTOR b, VECTOR c, VECTOR d, VECTOR e)
unzip5 v =
  ( map (\(x, _, _, _, _) -> x) v, map (\(_, x, _, _, _) -> x) v, map (\(_, _, x, _, _) -> x) v
  , map (\(_, _, _, x, _) -> x) v, map (\(_, _, _, _, x) -> x) v )

unzip6
  :: (HOLDS6, TUPLE((a, b, c, d, e, f)))
  => VECTOR (a, b, c, d, e, f) -> (VECTOR a, VECTOR b, VECTOR c, VECTOR d, VECTOR e, VECTOR f)
unzip6 v =
  ( map (\(x, _, _, _, _, _) -> x) v, map (\(_, x, _, _, _, _) -> x) v, map (\(_, _, x, _, _, _) -> x) v
  , map (\(_, _, _, x, _, _) -> x) v, map (\(_, _, _, _, x, _) -> x) v, map (\(_, _, _, _, _, x) -> x) v )
