-- Division and gcd take short cuts for powers of two, and a Word converts to a Double in two halves.
main :: IO ()
main = do
  let powers = [1, 2, 2 ^ 61, 2 ^ 64, 2 ^ 130, 3 * 2 ^ 64, 2 ^ 128 + 2 ^ 64] :: [Integer]
      numbers = [s * n | s <- [1, -1], n <- [0, 5, 3 ^ 90, 3 ^ 50 * 2 ^ 70, 2 ^ 130, 2 ^ 200 - 1, 7 * 2 ^ 61]]
  mapM_ print [sum [i * (f n d `mod` 1000003) | (i, (n, d)) <- zip [1 ..] ((,) <$> numbers <*> powers ++ map negate powers)] | f <- [quot, div, rem, mod, gcd, flip gcd]]
  print [fromIntegral w :: Double | w <- [0, 2 ^ 53 + 1, 2 ^ 63 + 1024, 2 ^ 63 + 1025, 2 ^ 63 + 3072, maxBound :: Word]]
