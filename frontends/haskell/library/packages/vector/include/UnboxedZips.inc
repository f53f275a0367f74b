-- Zips in constant time, for vectors whose tuples are tuples of vectors. The includer defines the type OF(a), and
-- the constructors PAIRS and TUPLES3 to TUPLES6.

#define UNBOX3 Unbox a, Unbox b, Unbox c
#define UNBOX4 UNBOX3, Unbox d
#define UNBOX5 UNBOX4, Unbox e
#define UNBOX6 UNBOX5, Unbox f

zip :: (Unbox a, Unbox b) => OF(a) -> OF(b) -> OF((a, b))
zip a b = PAIRS (take (length b) a) (take (length a) b)

zip3 :: (UNBOX3) => OF(a) -> OF(b) -> OF(c) -> OF((a, b, c))
zip3 a b c = TUPLES3 (zip a (zip b c))

zip4 :: (UNBOX4) => OF(a) -> OF(b) -> OF(c) -> OF(d) -> OF((a, b, c, d))
zip4 a b c d = TUPLES4 (zip a (zip3 b c d))

zip5 :: (UNBOX5) => OF(a) -> OF(b) -> OF(c) -> OF(d) -> OF(e) -> OF((a, b, c, d, e))
zip5 a b c d e = TUPLES5 (zip a (zip4 b c d e))

zip6 :: (UNBOX6) => OF(a) -> OF(b) -> OF(c) -> OF(d) -> OF(e) -> OF(f) -> OF((a, b, c, d, e, f))
zip6 a b c d e f = TUPLES6 (zip a (zip5 b c d e f))

unzip :: (Unbox a, Unbox b) => OF((a, b)) -> (OF(a), OF(b))
unzip (PAIRS a b) = (a, b)

unzip3 :: (UNBOX3) => OF((a, b, c)) -> (OF(a), OF(b), OF(c))
unzip3 (TUPLES3 (PAIRS a (PAIRS b c))) = (a, b, c)

unzip4 :: (UNBOX4) => OF((a, b, c, d)) -> (OF(a), OF(b), OF(c), OF(d))
unzip4 (TUPLES4 (PAIRS a rest)) = case unzip3 rest of (b, c, d) -> (a, b, c, d)

unzip5 :: (UNBOX5) => OF((a, b, c, d, e)) -> (OF(a), OF(b), OF(c), OF(d), OF(e))
unzip5 (TUPLES5 (PAIRS a rest)) = case unzip4 rest of (b, c, d, e) -> (a, b, c, d, e)

unzip6 :: (UNBOX6) => OF((a, b, c, d, e, f)) -> (OF(a), OF(b), OF(c), OF(d), OF(e), OF(f))
unzip6 (TUPLES6 (PAIRS a rest)) = case unzip5 rest of (b, c, d, e, f) -> (a, b, c, d, e, f)
