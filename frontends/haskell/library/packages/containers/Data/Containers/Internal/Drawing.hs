-- | Pictures of binary trees, for debugging.
module Data.Containers.Internal.Drawing (Shape (..), drawShape) where

data Shape = Fork String Shape Shape | Line String

-- | The first flag hangs the children beneath their parent, instead of on either side. The second spaces the lines.
drawShape :: Bool -> Bool -> Shape -> String
drawShape hangs isWide = unlines . draw "" "" ""
  where
    gap prefix = [prefix ++ "|" | isWide]
    -- The prefixes are for the lines above the label, for its own, and for those beneath.
    draw _ own _ (Line label) = [own ++ label]
    draw above own beneath (Fork label left right)
      | hangs = (own ++ label) : child beneath "|  " left ++ child beneath "   " right
      | otherwise =
          draw (above ++ "   ") (above ++ "+--") (above ++ "|  ") right ++ gap above ++ (own ++ label) : gap beneath
            ++ draw (beneath ++ "|  ") (beneath ++ "+--") (beneath ++ "   ") left
    child prefix later shape = gap prefix ++ draw "" (prefix ++ "+--") (prefix ++ later) shape
