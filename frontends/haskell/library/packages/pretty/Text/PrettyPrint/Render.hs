-- | Chooses a layout in one of the styles, and folds over its pieces.
module Text.PrettyPrint.Render where

import GHC.Generics (Generic)
import Text.PrettyPrint.Layout

data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float}
  deriving (Eq, Show, Generic)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show, Generic)

style :: Style
style = Style PageMode 100 1.5

txtPrinter :: TextDetails -> String -> String
txtPrinter (Chr c) = (c :)
txtPrinter (Str string) = (string ++)
txtPrinter (PStr string) = (string ++)

renderLayouts :: Mode -> Int -> Float -> (AnnotDetails a -> r -> r) -> r -> Layouts a -> r
renderLayouts how page ribbons emit end layouts = case how of
  OneLineMode -> unindented ' ' (\_ narrow -> narrow) layouts
  LeftMode -> unindented '\n' (\wide narrow -> if possible wide then wide else narrow) layouts
  PageMode -> atMargin 0 (best page ribbon layouts)
  ZigZagMode -> atMargin 0 (best maxBound ribbon layouts)
  where
    ribbon = round (fromIntegral page / ribbons)
    gap = page - ribbon
    shift = gap `quot` 2
    emitChar c = emit (NoAnnot (Chr c) 1)
    emitRun count c = emit (NoAnnot (Str (replicate count c)) count)
    newline = emitChar '\n'
    unindented separator choose = go
      where
        go (Break rest) = emitChar separator (go rest)
        go (Piece piece _ rest) = emit piece (go rest)
        go (Indent _ inner) = go inner
        go (Choice wide narrow) = go (choose wide narrow)
        go _ = end
    possible Impossible = False
    possible (Piece _ _ rest) = possible rest
    possible (Indent _ inner) = possible inner
    possible _ = True
    atMargin !column line = case line of
      Indent columns inner -> atMargin (column + columns) inner
      Piece {}
        | how == ZigZagMode && column >= gap -> zigZag '/' (indented (column - shift) line)
        | how == ZigZagMode && column < 0 -> zigZag '\\' (indented (column + shift) line)
        | otherwise -> indented column line
      _ -> withinLine column line
    zigZag mark = newline . emitRun shift mark . newline
    indented column = emitRun column ' ' . withinLine column
    withinLine !column line = case line of
      Break rest -> newline (atMargin column rest)
      Piece piece width rest -> emit piece (withinLine (column + width) rest)
      Indent _ inner -> withinLine column inner
      _ -> end
