{-# LANGUAGE BangPatterns, ViewPatterns, MultiWayIf, LambdaCase, PatternSynonyms, ImplicitParams, NoMonomorphismRestriction #-}
-- What a match forces, in which order, and what it says when it fails.
import Control.Exception

outcome :: Show a => a -> IO ()
outcome x = (evaluate (length text) >> putStrLn text) `catches` [Handler failed, Handler forced, Handler other]
  where
    text = show x
    failed (PatternMatchFail message) = putStr (dropWhile (/= ':') message)
    forced (ErrorCall name) = putStrLn ("forced " ++ name)
    other e = putStrLn (last (words (show (e :: SomeException))))

diagonal :: Bool -> Bool -> Bool -> Int
diagonal _ False True = 1
diagonal False True _ = 2
diagonal True _ False = 3

fallThrough :: Maybe Int -> String -> String
fallThrough (Just n) s | n > 9 = "big" | Just c <- lookup n digits, c `elem` s = [c]
  where digits = zip [0 ..] "abc"
fallThrough _ "" = "empty"
fallThrough (Just 1) "xy" = "literal"
fallThrough m !_ | let n = length m, n == 1 = "rest"

viewed :: (Int -> Int) -> Int -> Integer -> Double -> Char
viewed f (f -> 0) _ _ = 'a'
viewed _ _ 100000000000000000000 0.5 = 'b'
viewed _ (undefined -> _) (-1) _ = 'c'
viewed _ _ _ _ = 'd'

data Box = Box {item :: Bool, tag :: Char} | Empty
data Strict = Strict !Int Int
newtype Wrapped = Wrapped Int

pattern Pair :: a -> a -> [a]
pattern Pair x y = [x, y]

(quotient, remainder) = 17 `divMod` (5 :: Int)
(low, high : _) = (0, [1, 2])

isEven 0 = True
isEven n = isOdd (n - 1)
isOdd 0 = False
isOdd n = isEven (n - 1)

padded :: (?width :: Int, Show a) => a -> String
padded x = replicate (?width - length (show x)) '.' ++ show x

main :: IO ()
main = do
  mapM_ outcome [diagonal (error "1") False True, diagonal (error "1") (error "2") True, diagonal False True (error "3")]
  mapM_ outcome [diagonal True True True, (\ ~(Just _) -> 0) Nothing, (\(Wrapped _) -> 0) (error "newtype")]
  mapM_ outcome [fallThrough (Just n) s | (n, s) <- [(10, error "s"), (1, "b"), (1, ""), (1, "xy"), (2, "\0\55296")]]
  outcome (fallThrough Nothing "x")
  outcome [viewed (subtract 1) 1 (error "i") 0, viewed id 1 (10 ^ 20) 0.5, viewed id 1 (-1) (error "d"), viewed id 1 0 0]
  outcome (case Box (error "item") 'a' of Box {tag = 'b', item = True} -> 1; _ -> 2 :: Int)
  mapM_ outcome [case Strict (error "strict") 0 of Strict _ n -> n, length (map (Strict (error "partial")) [1])]
  mapM_ outcome [let (a, Just b) = (1, Nothing) in a + b, let !(_, _) = error "bang" in 0, let _ = error "lazy" in 0 :: Int]
  outcome (let (xs, n) = (n : ys, length (take 3 xs)); !(y : _) = ys; ys = 7 : xs in (take 4 xs, y))
  mapM_ outcome [if | False -> 'x', (\case 'a' -> 'b') 'c', tag Empty, tag (Box {item = True})]
  outcome [(x, z) | Just x <- [Just 1, Nothing, Just (2 :: Int)], let y = x * x, y > 1, Pair z _ <- ["a", "bc"]]
  outcome (quotient, remainder, low + high :: Int, low + high :: Double, isEven (10 :: Int), isOdd (3 :: Integer))
  outcome (let f 0 = 0; f n = g (n - 1); g n = n + f n in (f (3 :: Int), g (2 :: Double)))
  outcome (let ?width = 5 in padded True ++ (let ?width = 3 in padded 'x'))
