-- | Positions in the input.
module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, sourceLine, sourceColumn, sourceName, incSourceLine, incSourceColumn
  , setSourceLine, setSourceColumn, setSourceName, newPos, initialPos, updatePosChar, updatePosString
  ) where

import Data.Data (Data)

type SourceName = String
type Line = Int
type Column = Int

data SourcePos = SourcePos {sourceName :: SourceName, sourceLine :: !Line, sourceColumn :: !Column}
  deriving (Eq, Ord, Data)

instance Show SourcePos where
  show (SourcePos name line column) =
    (if null name then "" else '"' : name ++ "\" ") ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

incSourceLine, incSourceColumn, setSourceLine, setSourceColumn :: SourcePos -> Int -> SourcePos
incSourceLine position count = position {sourceLine = sourceLine position + count}
incSourceColumn position count = position {sourceColumn = sourceColumn position + count}
setSourceLine position line = position {sourceLine = line}
setSourceColumn position column = position {sourceColumn = column}

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName position name = position {sourceName = name}

updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line column) c = case c of
  '\n' -> SourcePos name (line + 1) 1
  '\t' -> SourcePos name line (column + 8 - (column - 1) `mod` 8)
  _ -> SourcePos name line (column + 1)

updatePosString :: SourcePos -> String -> SourcePos
updatePosString = foldl' updatePosChar
