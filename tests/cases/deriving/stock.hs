{-# LANGUAGE DeriveAnyClass, DeriveDataTypeable, DeriveGeneric, DeriveTraversable, EmptyDataDeriving, TypeOperators #-}
import Control.Exception
import Data.Data
import Data.Ix
import GHC.Generics
import Text.Read (readMaybe)

data Colour = Red | Green | Blue deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)
data Cell = Cell Colour Bool deriving (Eq, Ord, Show, Bounded, Ix)
data Never deriving (Eq, Ord, Show, Read)

infixr 5 :+
data Term = Unit | Int :+ Term | Term `And` Term | (:%) Int Int | Point {x :: Int, (<?>) :: Maybe Term} | None {}
  deriving (Eq, Ord, Show, Read, Data, Generic)

newtype Measure = Measure Double deriving (Eq, Ord)
data Reading = Reading Int Double deriving (Eq, Ord)

data Shape a = Dot Int | Many a [Maybe a] (Int, a) (Shape a) deriving (Show, Functor, Foldable, Traversable, Generic1)
newtype Continue a = Continue ((a -> Int) -> Int) deriving (Functor)

terms :: [Term]
terms = [Unit, (-1) :+ 2 :+ Unit, (Unit `And` None) `And` Unit, (:%) 1 (-2), Point (-3) (Just (Point 0 Nothing)), None]

message :: a -> IO ()
message value = (evaluate value >> return ()) `catch` \(ErrorCall text) -> putStrLn text

main :: IO ()
main = do
  print ([minBound :: Colour ..], [Blue, Green ..], [Green .. Blue], succ Red, fromEnum Blue, Red < Blue, compare Blue Green)
  mapM_ message [succ Blue, pred Red, toEnum 3]
  print (range (Cell Green False, maxBound), index (minBound, maxBound) (Cell Blue False), inRange (Red, Green) Blue)
  print terms
  print (read (show terms) == terms, map readMaybe [" ( Point{x=1,(<?>)=Nothing} )", "1 :+ Unit `And` Unit", "Unit Unit"] :: [Maybe Term])
  print (and [compare a b == compare i j && (a < b) == (i < j) && (a >= b) == (i >= j) | (i, a) <- zip [0 :: Int ..] terms, (j, b) <- zip [0 ..] terms])
  print [test (Reading 1 (0 / 0)) (Reading 1 0) | test <- [(<), (<=), (>), (>=), (==)]]
  let shape = Many 1 [Just 2, Nothing] (0, 3) (Dot 9) :: Shape Int
  print (fmap (* 2) shape, foldr (:) [] shape, foldMap show shape, case fmap length (Continue ($ "abc")) of Continue k -> k id)
  traverse (\n -> print n >> return (show n)) shape >>= print
  print (map (to . from) terms == terms, to1 (from1 shape) :: Shape Int, datatypeName (from Unit), from (1 :+ Unit) :: Rep Term ())
  print (map toConstr terms, gmapQ toConstr (terms !! 1), constrFields (toConstr (terms !! 4)), fromConstr (toConstr None) :: Term)
  putStrLn (dataTypeName (dataTypeOf Unit))
