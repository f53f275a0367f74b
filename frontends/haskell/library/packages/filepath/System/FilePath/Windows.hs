{-# LANGUAGE CPP #-}

-- | Taking file paths apart and putting them together, by the rules of Windows.
module System.FilePath.Windows
#include "FilePath.inc"

pathSeparators :: [Char]
pathSeparators = "\\/"

isPathSeparator :: Char -> Bool
isPathSeparator = (`elem` pathSeparators)

searchPathSeparator :: Char
searchPathSeparator = ';'

-- | What an entry of a search path stands for. It may be in quotes.
searched :: String -> [FilePath]
searched ('"' : quoted@(_ : _)) | last quoted == '"' = [init quoted]
searched entry = [entry | not (null entry)]

foldCase :: Char -> Char
foldCase = toLower

-- | A drive is a letter or a server, perhaps after the prefix of a long path, and takes the separators that follow.
splitDrive :: FilePath -> (FilePath, FilePath)
splitDrive path = splitAt (driveLength (map (\c -> if isPathSeparator c then '/' else toUpper c) path)) path
  where
    driveLength text
      | Just size <- lettered text = size
      | Just rest <- stripPrefix "//?/UNC/" text = 8 + server rest
      | Just size <- stripPrefix "//?/" text >>= lettered = 4 + size
      | otherwise = maybe 0 ((+ 2) . server) (stripPrefix "//" text)
    lettered text = if isBareDrive (take 2 text) then Just (2 + length (takeWhile (== '/') (drop 2 text))) else Nothing
    server text = length (takeWhile (/= '/') text) + fromEnum ('/' `elem` text)

-- | Whether it is a letter and a colon, which mean that drive's current folder.
isBareDrive :: FilePath -> Bool
isBareDrive [letter, ':'] = isAsciiUpper letter || isAsciiLower letter
isBareDrive _ = False

normalDrive :: FilePath -> FilePath
normalDrive drive = if isBareDrive (take 2 drive) then map toUpper (take 3 separated) else separated
  where separated = map (\c -> if isPathSeparator c then pathSeparator else c) drive

isValid :: FilePath -> Bool
isValid path = makeValid path == path

makeValid :: FilePath -> FilePath
makeValid "" = "_"
makeValid path
  | length drive >= 2 && all isPathSeparator drive = take 2 drive ++ "drive"
  | isLong && not (hasTrailingPathSeparator drive) = makeValid (drive ++ pathSeparator : rest)
  | otherwise = drive `joinDrive` concatMap validPiece (pieces (map validCharacter rest))
  where
    (drive, rest) = splitDrive path
    isLong = take 4 (normalDrive drive) == [pathSeparator, pathSeparator, '?', pathSeparator] && length drive > 4
    validCharacter c = if c < ' ' || c `elem` ":*?><|\"" then '_' else c
    pieces text = case break isPathSeparator text of
      (name, separator : later) -> name : [separator] : pieces later
      (name, []) -> [name]
    validPiece name = case break isExtSeparator name of
      (stem, extensions) | map toUpper (dropWhileEnd (== ' ') stem) `elem` devices -> (stem ++ "_") <.> extensions
      _ -> name
    devices = words "CON PRN AUX NUL CLOCK$" ++ [port ++ [digit] | port <- ["COM", "LPT"], digit <- ['1' .. '9']]
