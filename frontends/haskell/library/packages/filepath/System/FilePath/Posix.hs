{-# LANGUAGE CPP #-}

-- | Taking file paths apart and putting them together, by the rules of POSIX.
module System.FilePath.Posix
#include "FilePath.inc"

pathSeparators :: [Char]
pathSeparators = "/"

isPathSeparator :: Char -> Bool
isPathSeparator = (== '/')

searchPathSeparator :: Char
searchPathSeparator = ':'

-- | What an entry of a search path stands for.
searched :: String -> [FilePath]
searched entry = [orHere entry]

foldCase :: Char -> Char
foldCase = id

splitDrive :: FilePath -> (FilePath, FilePath)
splitDrive = span isPathSeparator

normalDrive, makeValid :: FilePath -> FilePath
normalDrive = take 1
makeValid path = if null path then "_" else map (\c -> if c == '\0' then '_' else c) path

isBareDrive, isValid :: FilePath -> Bool
isBareDrive _ = False
isValid path = not (null path) && '\0' `notElem` path
