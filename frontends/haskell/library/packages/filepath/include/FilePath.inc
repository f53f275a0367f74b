-- Taking file paths apart and putting them together, from the export list on. The includer defines the separators,
-- how drives are written and compared, and which paths are valid.
  ( FilePath, pathSeparator, pathSeparators, isPathSeparator, searchPathSeparator, isSearchPathSeparator, extSeparator
  , isExtSeparator, splitSearchPath, getSearchPath
  , splitExtension, takeExtension, replaceExtension, (-<.>), dropExtension, addExtension, hasExtension, (<.>)
  , splitExtensions, dropExtensions, takeExtensions, replaceExtensions, isExtensionOf, stripExtension
  , splitFileName, takeFileName, replaceFileName, dropFileName, takeBaseName, replaceBaseName, takeDirectory
  , replaceDirectory, combine, (</>), splitPath, joinPath, splitDirectories, splitDrive, joinDrive, takeDrive, hasDrive
  , dropDrive, isDrive, hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator
  , normalise, equalFilePath, makeRelative, isRelative, isAbsolute, isValid, makeValid
  ) where

import Data.Char
import Data.List (dropWhileEnd, isPrefixOf, isSuffixOf, stripPrefix)
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, extSeparator :: Char
pathSeparator = head pathSeparators
extSeparator = '.'

isSearchPathSeparator, isExtSeparator :: Char -> Bool
isSearchPathSeparator = (== searchPathSeparator)
isExtSeparator = (== extSeparator)

splitSearchPath :: String -> [FilePath]
splitSearchPath paths = searched first ++ if null rest then [] else splitSearchPath (drop 1 rest)
  where (first, rest) = break isSearchPathSeparator paths

getSearchPath :: IO [FilePath]
getSearchPath = splitSearchPath <$> getEnv "PATH"

orHere :: FilePath -> FilePath
orHere path = if null path then "." else path

-- | Cuts after the last character that passes a test, or else at the start.
afterLast :: (Char -> Bool) -> String -> (String, String)
afterLast wanted text = let (after, upTo) = break wanted (reverse text) in (reverse upTo, reverse after)

folderAndName, splitExtension, splitExtensions, splitFileName :: FilePath -> (String, String)
folderAndName path = case splitDrive path of
  (drive, rest) -> let (folder, name) = afterLast isPathSeparator rest in (drive ++ folder, name)
splitExtension path = case afterLast isExtSeparator <$> folderAndName path of
  (folder, (stem@(_ : _), extension)) -> (folder ++ init stem, extSeparator : extension)
  _ -> (path, "")
splitExtensions path = case break isExtSeparator <$> folderAndName path of
  (folder, (stem, extensions)) -> (folder ++ stem, extensions)
splitFileName path = let (folder, name) = folderAndName path in (if null folder then "./" else folder, name)

takeExtension, dropExtension, takeExtensions, dropExtensions, takeFileName, dropFileName, takeBaseName, takeDirectory,
  takeDrive, dropDrive, addTrailingPathSeparator, dropTrailingPathSeparator, normalise :: FilePath -> FilePath
takeExtension = snd . splitExtension
dropExtension = fst . splitExtension
takeExtensions = snd . splitExtensions
dropExtensions = fst . splitExtensions
takeFileName = snd . splitFileName
dropFileName = fst . splitFileName
takeBaseName = dropExtension . takeFileName
takeDirectory = dropTrailingPathSeparator . dropFileName
takeDrive = fst . splitDrive
dropDrive = snd . splitDrive
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ [pathSeparator]
dropTrailingPathSeparator path
  | isDrive path = path
  | all isPathSeparator path = take 1 (reverse path)
  | otherwise = dropWhileEnd isPathSeparator path
normalise path = if endsAsFolder && not (isBareDrive plain) then addTrailingPathSeparator plain else plain
  where
    (drive, rest) = splitDrive path
    endsAsFolder = hasTrailingPathSeparator (if "." `isSuffixOf` rest then init rest else rest)
    parts = [if all isPathSeparator part then [pathSeparator] else part | part <- splitDirectories rest, part /= "."]
    plain = orHere (normalDrive drive `joinDrive` joinPath parts)

addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions, replaceFileName, replaceBaseName, replaceDirectory,
  combine, (</>), joinDrive, makeRelative :: FilePath -> String -> FilePath
addExtension path "" = path
addExtension path extension = case splitDrive path of (drive, rest) -> drive `joinDrive` (rest ++ dotted extension)
(<.>) = addExtension
replaceExtension = addExtension . dropExtension
(-<.>) = replaceExtension
replaceExtensions = addExtension . dropExtensions
replaceFileName path name = fst (folderAndName path) </> name
replaceBaseName path base =
  case folderAndName path of (folder, name) -> folder `joinDrive` (base <.> takeExtension name)
replaceDirectory path folder = folder `joinDrive` takeFileName path
combine folder path = if null (rootOf path) then folder `joinDrive` path else path
(</>) = combine
joinDrive folder path
  | null folder || null path || isBareDrive folder = folder ++ path
  | otherwise = addTrailingPathSeparator folder ++ path
makeRelative root path
  | equalFilePath root path = "."
  | comparableRoot root /= comparableRoot path = path
  | otherwise = go (belowRoot root) (belowRoot path)
  where
    comparableRoot = map (\c -> if isPathSeparator c then pathSeparator else foldCase c) . normalDrive . rootOf
    belowRoot whole = drop (length (rootOf whole)) whole
    firstAndRest = fmap (dropWhile isPathSeparator) . break isPathSeparator . dropWhile isPathSeparator
    go "" rest = dropWhile isPathSeparator rest
    go above rest = case (firstAndRest above, firstAndRest rest) of
      ((a, as), (b, bs)) -> if equalFilePath a b then go as bs else path

-- | The drive, or else a leading separator.
rootOf :: FilePath -> FilePath
rootOf path = if hasDrive path then takeDrive path else takeWhile isPathSeparator (take 1 path)

dotted :: String -> String
dotted extension = if null extension || "." `isPrefixOf` extension then extension else extSeparator : extension

isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension = isSuffixOf (orHere (dotted extension)) . takeExtensions

stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension = fmap reverse . stripPrefix (reverse (dotted extension)) . reverse

hasExtension, hasDrive, isDrive, hasTrailingPathSeparator, isRelative, isAbsolute :: FilePath -> Bool
hasExtension = any isExtSeparator . takeFileName
hasDrive = not . null . takeDrive
isDrive path = not (null path) && null (dropDrive path)
hasTrailingPathSeparator path = not (null path) && isPathSeparator (last path)
isRelative path = not (hasDrive path) || isBareDrive (takeDrive path)
isAbsolute = not . isRelative

splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath path = case splitDrive path of (drive, rest) -> [drive | not (null drive)] ++ pieces rest
  where
    pieces "" = []
    pieces text = case span isPathSeparator <$> break isPathSeparator text of
      (name, (separators, rest)) -> (name ++ separators) : pieces rest
splitDirectories = map dropTrailingPathSeparator . splitPath

joinPath :: [FilePath] -> FilePath
joinPath = foldr combine ""

equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath a b = comparable a == comparable b
  where comparable = dropTrailingPathSeparator . map foldCase . normalise
