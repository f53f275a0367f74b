-- | Cutting lists into pieces.
module Data.List.Split
  ( splitOn, splitOneOf, splitWhen, endBy, endByOneOf, wordsBy, linesBy, chunksOf, splitPlaces, splitPlacesBlanks, chop
  , divvy, Splitter, defaultSplitter, split, oneOf, onSublist, whenElt, dropDelims, keepDelimsL, keepDelimsR, condense
  , dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks, startsWith, startsWithOneOf, endsWith, endsWithOneOf
  , chunk, splitEvery, sepBy, sepByOneOf, unintercalate
  ) where

import Data.List (genericSplitAt)

data Placement = OnTheirOwn | Dropped | StartingNext | EndingLast
  deriving (Eq)

data Splitter a = Splitter
  { delimiter :: [a -> Bool]
  , placement :: Placement
  , condenses, keepsFirstBlank, keepsInnerBlanks, keepsLastBlank :: Bool
  }

data Piece a = Text [a] | Delimiter [a]

defaultSplitter :: Splitter a
defaultSplitter = whenElt (const False)

whenElt :: (a -> Bool) -> Splitter a
whenElt test = Splitter [test] OnTheirOwn False True True True

oneOf, onSublist, startsWith, startsWithOneOf, endsWith, endsWithOneOf :: Eq a => [a] -> Splitter a
oneOf options = whenElt (`elem` options)
onSublist wanted = defaultSplitter {delimiter = map (==) wanted}
startsWith = dropInitBlank . keepDelimsL . onSublist
startsWithOneOf = dropInitBlank . keepDelimsL . oneOf
endsWith = dropFinalBlank . keepDelimsR . onSublist
endsWithOneOf = dropFinalBlank . keepDelimsR . oneOf

dropDelims, keepDelimsL, keepDelimsR, condense, dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks
  :: Splitter a -> Splitter a
dropDelims splitter = splitter {placement = Dropped}
keepDelimsL splitter = splitter {placement = StartingNext}
keepDelimsR splitter = splitter {placement = EndingLast}
condense splitter = splitter {condenses = True, keepsInnerBlanks = False}
dropInitBlank splitter = splitter {keepsFirstBlank = False}
dropFinalBlank splitter = splitter {keepsLastBlank = False}
dropInnerBlanks splitter = splitter {condenses = False, keepsInnerBlanks = False}
dropBlanks = dropInitBlank . dropFinalBlank . condense

split :: Splitter a -> [a] -> [[a]]
split splitter = map contents . atStart . atEnd . place (placement splitter) . within . pieces (delimiter splitter)
  where
    contents (Text xs) = xs
    contents (Delimiter xs) = xs
    atStart (Text [] : rest) | not (keepsFirstBlank splitter) = rest
    atStart list = list
    atEnd (Text [] : rest) | not (keepsLastBlank splitter) && null rest = []
    atEnd (piece : rest) = piece : atEnd rest
    atEnd [] = []
    within (Delimiter a : Text [] : Delimiter b : rest)
      | condenses splitter = within (Delimiter (a ++ b) : rest)
      | not (keepsInnerBlanks splitter) = Delimiter a : within (Delimiter b : rest)
    within (piece : rest) = piece : within rest
    within [] = []

place :: Placement -> [Piece a] -> [Piece a]
place Dropped list = [piece | piece@(Text _) <- list]
place StartingNext (Delimiter a : Text b : rest) = Text (a ++ b) : place StartingNext rest
place EndingLast (Text a : rest) = Text (a ++ suffix) : place EndingLast others
  where (suffix, others) = case rest of Delimiter b : later -> (b, later); _ -> ([], rest)
place how (piece : rest) = piece : place how rest
place _ [] = []

-- | Texts and delimiters in turn, starting and ending with a text. An empty delimiter comes before each element.
pieces :: [a -> Bool] -> [a] -> [Piece a]
pieces [] list = Text [] : concatMap (\x -> [Delimiter [], Text [x]]) list
pieces tests list = Text text : rest
  where
    (text, rest) = scan list
    scan [] = ([], [])
    scan input@(x : xs) = case match tests input of
      Just after -> ([], Delimiter (zipWith const input tests) : pieces tests after)
      Nothing -> let (more, later) = scan xs in (x : more, later)
    match [] after = Just after
    match (test : others) (x : xs) | test x = match others xs
    match _ _ = Nothing

splitOn, splitOneOf, endBy, endByOneOf :: Eq a => [a] -> [a] -> [[a]]
splitOn = split . dropDelims . onSublist
splitOneOf = split . dropDelims . oneOf
endBy = split . dropFinalBlank . dropDelims . onSublist
endByOneOf = split . dropFinalBlank . dropDelims . oneOf

splitWhen, wordsBy, linesBy :: (a -> Bool) -> [a] -> [[a]]
splitWhen = split . dropDelims . whenElt
wordsBy = split . dropBlanks . dropDelims . whenElt
linesBy = split . dropFinalBlank . dropDelims . whenElt

chunksOf :: Int -> [a] -> [[a]]
chunksOf size = chop (splitAt size)

splitPlaces, splitPlacesBlanks :: Integral n => [n] -> [a] -> [[a]]
splitPlaces (size : sizes) list@(_ : _) = let (piece, rest) = genericSplitAt size list in piece : splitPlaces sizes rest
splitPlaces _ _ = []
splitPlacesBlanks sizes list = zipWith const (splitPlaces sizes list ++ repeat []) sizes

chop :: ([a] -> (b, [a])) -> [a] -> [b]
chop _ [] = []
chop cut list = let (piece, rest) = cut list in piece : chop cut rest

divvy :: Int -> Int -> [a] -> [[a]]
divvy size stride = filter ((== size) . length) . chop (\list -> (take size list, drop stride list))

-- Older names

chunk, splitEvery :: Int -> [a] -> [[a]]
chunk = chunksOf
splitEvery = chunksOf

sepBy, sepByOneOf, unintercalate :: Eq a => [a] -> [a] -> [[a]]
sepBy = splitOn
sepByOneOf = splitOneOf
unintercalate = splitOn
