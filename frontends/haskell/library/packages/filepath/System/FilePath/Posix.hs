-- | Taking file paths apart and putting them together, by the rules of POSIX.
module System.FilePath.Posix
  ( FilePath, pathSeparator, pathSeparators, isPathSeparator, searchPathSeparator, isSearchPathSeparator, extSeparator
  , isExtSeparator, splitSearchPath, getSearchPath
  , splitExtension, takeExtension, replaceExtension, (-<.>), dropExtension, addExtension, hasExtension, (<.>)
  , splitExtensions, dropExtensions, takeExtensions, replaceExtensions, isExtensionOf, stripExtension
  , splitFileName, takeFileName, replaceFileName, dropFileName, takeBaseName, replaceBaseName, takeDirectory
  , replaceDirectory, combine, (</>), splitPath, joinPath, splitDirectories, splitDrive, joinDrive, takeDrive, hasDrive
  , dropDrive, isDrive, hasTrailingPathSeparator, addTrailingPathSeparator, dropTrailingPathSeparator
  , normalise, equalFilePath, makeRelative, isRelative, isAbsolute, isValid, makeValid
  ) where

import Data.List (dropWhileEnd, isPrefixOf, isSuffixOf, stripPrefix)
import System.Environment (getEnv)

infixr 7 <.>, -<.>
infixr 5 </>

pathSeparator, searchPathSeparator, extSeparator :: Char
pathSeparator = '/'
searchPathSeparator = ':'
extSeparator = '.'

pathSeparators :: [Char]
pathSeparators = [pathSeparator]

isPathSeparator, isSearchPathSeparator, isExtSeparator :: Char -> Bool
isPathSeparator = (== pathSeparator)
isSearchPathSeparator = (== searchPathSeparator)
isExtSeparator = (== extSeparator)

splitSearchPath :: String -> [FilePath]
splitSearchPath paths = orHere first : if null rest then [] else splitSearchPath (drop 1 rest)
  where (first, rest) = break isSearchPathSeparator paths

getSearchPath :: IO [FilePath]
getSearchPath = splitSearchPath <$> getEnv "PATH"

orHere :: FilePath -> FilePath
orHere path = if null path then "." else path

-- | Cuts after the last occurrence of a character, or else at the start.
afterLast :: Char -> String -> (String, String)
afterLast c text = let (after, upTo) = break (== c) (reverse text) in (reverse upTo, reverse after)

splitExtension, splitExtensions, splitFileName, splitDrive :: FilePath -> (String, String)
splitExtension path = case afterLast '.' path of
  (stem@(_ : _), extension) | '/' `notElem` extension -> (init stem, '.' : extension)
  _ -> (path, "")
splitExtensions path =
  let (folder, name) = afterLast '/' path; (stem, extensions) = break (== '.') name in (folder ++ stem, extensions)
splitFileName path = let (folder, name) = afterLast '/' path in (if null folder then "./" else folder, name)
splitDrive = span isPathSeparator

takeExtension, dropExtension, takeExtensions, dropExtensions, takeFileName, dropFileName, takeBaseName, takeDirectory,
  takeDrive, dropDrive, addTrailingPathSeparator, dropTrailingPathSeparator, normalise, makeValid
    :: FilePath -> FilePath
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
addTrailingPathSeparator path = if hasTrailingPathSeparator path then path else path ++ "/"
dropTrailingPathSeparator path = if isDrive path then path else dropWhileEnd isPathSeparator path
normalise path = if any (`isSuffixOf` path) ["/", "/."] then addTrailingPathSeparator plain else plain
  where plain = orHere (joinPath (take 1 (takeDrive path) : filter (/= ".") (splitDirectories (dropDrive path))))
makeValid path = if null path then "_" else map (\c -> if c == '\0' then '_' else c) path

addExtension, (<.>), replaceExtension, (-<.>), replaceExtensions, replaceFileName, replaceBaseName, replaceDirectory,
  combine, (</>), joinDrive, makeRelative :: FilePath -> String -> FilePath
addExtension path extension = path ++ dotted extension
(<.>) = addExtension
replaceExtension = addExtension . dropExtension
(-<.>) = replaceExtension
replaceExtensions = addExtension . dropExtensions
replaceFileName path name = fst (afterLast '/' path) </> name
replaceBaseName path base = fst (afterLast '/' path) `joinDrive` (base <.> takeExtension path)
replaceDirectory path folder = folder `joinDrive` takeFileName path
combine folder path = if hasDrive path then path else folder `joinDrive` path
(</>) = combine
joinDrive folder path = if null folder || null path then folder ++ path else addTrailingPathSeparator folder ++ path
makeRelative root path
  | equalFilePath root path = "."
  | hasDrive root /= hasDrive path = path
  | otherwise = go (splitPath (dropDrive root)) (splitPath (dropDrive path))
  where
    go [] rest = concat rest
    go (a : as) bs | equalFilePath a (concat (take 1 bs)) = go as (drop 1 bs)
    go _ _ = path

dotted :: String -> String
dotted extension = if null extension || "." `isPrefixOf` extension then extension else '.' : extension

isExtensionOf :: String -> FilePath -> Bool
isExtensionOf extension = isSuffixOf (orHere (dotted extension)) . takeExtensions

stripExtension :: String -> FilePath -> Maybe FilePath
stripExtension extension = fmap reverse . stripPrefix (reverse (dotted extension)) . reverse

hasExtension, hasDrive, isDrive, hasTrailingPathSeparator, isRelative, isAbsolute, isValid :: FilePath -> Bool
hasExtension = elem '.' . takeFileName
hasDrive = isPrefixOf "/"
isDrive path = hasDrive path && null (dropDrive path)
hasTrailingPathSeparator = isSuffixOf "/"
isRelative = not . hasDrive
isAbsolute = hasDrive
isValid path = not (null path) && '\0' `notElem` path

splitPath, splitDirectories :: FilePath -> [FilePath]
splitPath "" = []
splitPath path = let (name, rest) = break isPathSeparator path in (name ++ takeDrive rest) : splitPath (dropDrive rest)
splitDirectories = map dropTrailingPathSeparator . splitPath

joinPath :: [FilePath] -> FilePath
joinPath = foldr combine ""

equalFilePath :: FilePath -> FilePath -> Bool
equalFilePath a b = dropTrailingPathSeparator (normalise a) == dropTrailingPathSeparator (normalise b)
