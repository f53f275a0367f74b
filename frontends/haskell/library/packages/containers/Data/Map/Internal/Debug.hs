-- | The shape of a map's tree.
module Data.Map.Internal.Debug (showTree, showTreeWith, valid) where

import Data.Containers.Internal.Drawing
import Data.Map.Internal.Tree

showTree :: (Show k, Show a) => Map k a -> String
showTree = showTreeWith (\key x -> show key ++ ":=" ++ show x) True False

showTreeWith :: (k -> a -> String) -> Bool -> Bool -> Map k a -> String
showTreeWith label hangs isWide = drawShape hangs isWide . shape
  where
    shape Tip = Line "|"
    shape (Bin 1 key x _ _) = Line (label key x)
    shape (Bin _ key x left right) = Fork (label key x) (shape left) (shape right)
