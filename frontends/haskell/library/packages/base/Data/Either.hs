-- | Values of one of two types.
module Data.Either (Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight) where

lefts :: [Either a b] -> [a]
lefts items = [x | Left x <- items]

rights :: [Either a b] -> [b]
rights items = [y | Right y <- items]

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (item : items) = case item of
  Left x -> (x : xs, ys)
  Right y -> (xs, y : ys)
  where
    (xs, ys) = partitionEithers items

isLeft, isRight :: Either a b -> Bool
isLeft = either (const True) (const False)
isRight = not . isLeft

fromLeft :: a -> Either a b -> a
fromLeft absent = either id (const absent)

fromRight :: b -> Either a b -> b
fromRight absent = either (const absent) id
