-- | Documents as sets of layouts, and the algebra on them (Hughes, 1995, with Peyton Jones's extensions).
module Text.PrettyPrint.Layout where

import Control.DeepSeq (NFData)
import GHC.Generics (Generic)

data TextDetails = Chr !Char | Str String | PStr String
  deriving (Eq, Show, Generic)

data AnnotDetails a = AnnotStart | NoAnnot !TextDetails !Int | AnnotEnd a
  deriving (Eq, Show, Functor, Generic)

instance NFData TextDetails
instance NFData a => NFData (AnnotDetails a)

-- | Invariants: what follows a 'Break' is not 'Blank'; what follows a 'Piece' is not an 'Indent'; the two sides of a
-- 'Choice' have the same text, and each first line of the left is longer than each of the right.
-- 'Impossible' occurs only in the first line of the left of a 'Choice'.
data Layouts a
  = Blank
  | Break (Layouts a)
  | Piece (AnnotDetails a) !Int (Layouts a)
  | Indent !Int (Layouts a)
  | Choice (Layouts a) (Layouts a)
  | Impossible
  deriving (Functor)

plain :: TextDetails -> Int -> Layouts a -> Layouts a
plain details width = Piece (NoAnnot details width) width

indent :: Int -> Layouts a -> Layouts a
indent !columns layouts = case layouts of
  Indent more inner -> indent (columns + more) inner
  Blank -> Blank
  Impossible -> Impossible
  _ -> if columns == 0 then layouts else Indent columns layouts

choice :: Layouts a -> Layouts a -> Layouts a
choice Blank _ = Blank
choice wide narrow = Choice wide narrow

spaces :: Int -> Layouts a -> Layouts a
spaces count = plain (Str (replicate count ' ')) count

-- | Puts the second at the end of the first's last line, after a space if asked.
beside :: Bool -> Layouts a -> Layouts a -> Layouts a
beside spaced left right = case left of
  Blank -> right
  Impossible -> Impossible
  Choice wide narrow -> Choice (beside spaced wide right) (beside spaced narrow right)
  Indent columns inner -> Indent columns (beside spaced inner right)
  Break rest -> Break (beside spaced rest right)
  Piece piece width rest ->
    Piece piece width (case rest of Blank -> continueLine spaced right; _ -> beside spaced rest right)

continueLine :: Bool -> Layouts a -> Layouts a
continueLine _ Blank = Blank
continueLine spaced (Indent _ inner) = continueLine spaced inner
continueLine spaced layouts = if spaced then plain (Chr ' ') 1 layouts else layouts

-- | Puts the second, indented, beneath the first. Unless kept apart, it moves up to the last line if it starts beyond
-- that line's end.
above :: Bool -> Layouts a -> Int -> Layouts a -> Layouts a
above apart top !columns bottom = case top of
  Blank -> indent columns bottom
  Impossible -> Impossible
  Choice wide narrow -> Choice (above apart wide columns bottom) (above apart narrow columns bottom)
  Indent more inner -> Indent more (above apart inner (columns - more) bottom)
  Break rest -> Break (above apart rest columns bottom)
  Piece piece width rest ->
    Piece piece width (case rest of Blank -> startLine apart (columns - width) bottom; _ ->
                                      above apart rest (columns - width) bottom)

startLine :: Bool -> Int -> Layouts a -> Layouts a
startLine _ !_ Blank = Blank
startLine apart columns (Indent more inner) = startLine apart (columns + more) inner
startLine apart columns layouts =
  if not apart && columns > 0 then spaces columns layouts else Break (indent columns layouts)

-- | The layouts that have only one line.
oneLine :: Layouts a -> Layouts a
oneLine (Break _) = Impossible
oneLine (Piece piece width rest) = Piece piece width (oneLine rest)
oneLine (Indent columns inner) = Indent columns (oneLine inner)
oneLine (Choice wide _) = oneLine wide
oneLine layouts = layouts

-- | Follows the first document along its first line, keeping count of how far back the margin is. If that is its only
-- line, @atEnd@ offers the choice for what follows; otherwise the others go beneath it, arranged by @beneath@.
alongFirstLine :: forall a. (Int -> Layouts a) -> Layouts a -> Layouts a -> Layouts a
alongFirstLine atEnd beneath = go 0
  where
    go :: Int -> Layouts a -> Layouts a
    go !margin first = case first of
      Blank -> indent margin beneath
      Impossible -> Impossible
      Choice wide narrow -> Choice (go margin wide) (above False narrow margin beneath)
      Indent columns inner -> Indent columns (go (margin - columns) inner)
      Break rest -> Break (above False rest margin beneath)
      Piece piece width rest ->
        Piece piece width (case rest of Blank -> atEnd (margin - width); _ -> go (margin - width) rest)

withoutBlanks :: [Layouts a] -> [Layouts a]
withoutBlanks = filter (\layouts -> case layouts of Blank -> False; _ -> True)

-- | All on one line, or each beneath the last.
allOrNothing :: Bool -> [Layouts a] -> Layouts a
allOrNothing spaced documents = case withoutBlanks documents of
  [] -> Blank
  first : others ->
    let row = foldr (beside spaced) Blank others
        column = foldr (\top -> above False top 0) Blank others
     in alongFirstLine (\margin ->
       oneLine (continueLine spaced row) `choice` startLine False margin column) column first

-- | As many on each line as fit.
paragraph :: forall a. Bool -> [Layouts a] -> Layouts a
paragraph spaced = start . withoutBlanks
  where
    start [] = Blank
    start (first : others) = from 0 first others
    from :: Int -> Layouts a -> [Layouts a] -> Layouts a
    from margin first others =
      alongFirstLine (\back -> next (margin + back) others) (indent margin (start others)) first
    next _ [] = Blank
    next margin documents@(second : others) =
      continueLine spaced (from (margin - fromEnum spaced) (unindented (oneLine second)) others)
        `choice` startLine False margin (start documents)
    unindented (Indent _ inner) = inner
    unindented layouts = layouts

-- | Settles each choice: the wider side is taken if its first line fits both the page and the ribbon.
best :: Int -> Int -> Layouts a -> Layouts a
best page ribbon = go page 0
  where
    go :: Int -> Int -> Layouts a -> Layouts a
    go !room !used layouts = case layouts of
      Break rest -> Break (go (room - used) 0 rest)
      Piece piece width rest -> Piece piece width (go room (used + width) rest)
      Indent columns inner -> Indent columns (go (room - columns) used inner)
      Choice wide narrow -> let attempt = go room used wide
        in if fits (min room ribbon - used) attempt then attempt else go room used narrow
      _ -> layouts
    fits :: Int -> Layouts a -> Bool
    fits room layouts = room >= 0 && case layouts of
      Impossible -> False
      Piece _ width rest -> fits (room - width) rest
      Indent _ inner -> fits room inner
      _ -> True
