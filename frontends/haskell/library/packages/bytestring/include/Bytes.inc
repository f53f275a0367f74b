-- The operations that byte strings have and texts do not, or not at these types.

infixl 9 !?

foldr1' :: (ELEMENT -> ELEMENT -> ELEMENT) -> STRING -> ELEMENT
foldr1' f = withLast "foldr1'" (flip (foldr' f))

breakEnd :: (ELEMENT -> Bool) -> STRING -> (STRING, STRING)
breakEnd p = spanEnd (not . p)

split :: ELEMENT -> STRING -> [STRING]
split separator string = if null string then [] else piecesBetween (breakAt separator) string

splitWith :: (ELEMENT -> Bool) -> STRING -> [STRING]
splitWith isSeparator string = if null string then [] else piecesBetween (break isSeparator) string

notElem :: ELEMENT -> STRING -> Bool
notElem x = not . elem x

(!?) :: STRING -> COUNT -> Maybe ELEMENT
(!?) = indexMaybe

elemIndex, elemIndexEnd :: ELEMENT -> STRING -> Maybe COUNT
elemIndex x string = case breakAt x string of (front, back) -> if null back then Nothing else Just $! length front
elemIndexEnd x = findIndexEnd (== x)

elemIndices :: ELEMENT -> STRING -> [COUNT]
elemIndices x = findIndices (== x)

findIndices :: (ELEMENT -> Bool) -> STRING -> [COUNT]
findIndices p string = List.map fromIntegral (List.findIndices p (unpack string))

findIndexEnd :: (ELEMENT -> Bool) -> STRING -> Maybe COUNT
findIndexEnd p string =
  let through = length (fst (breakEnd p string)) in if through == 0 then Nothing else Just (through - 1)

zipWith :: (ELEMENT -> ELEMENT -> a) -> STRING -> STRING -> [a]
zipWith f xs ys = List.zipWith f (unpack xs) (unpack ys)

packZipWith :: (ELEMENT -> ELEMENT -> ELEMENT) -> STRING -> STRING -> STRING
packZipWith f xs ys = pack (zipWith f xs ys)

unzip :: [(ELEMENT, ELEMENT)] -> (STRING, STRING)
unzip pairs = (pack (List.map fst pairs), pack (List.map snd pairs))
