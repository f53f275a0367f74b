{-# LANGUAGE PatternSynonyms, ViewPatterns, GADTs, OverloadedRecordDot #-}
-- Records and pattern synonyms.
data Pair a b = Pair { left :: a, right :: b, both :: Maybe (a, a) } | Other { right :: b, size :: !Int }

changesType :: Pair a Int -> Pair a String
changesType pair = pair { right = show pair.right }

cannotChange :: Pair Int b -> Pair String b
cannotChange pair = pair { left = "x" } -- error: `Int`

noSuchConstructor pair = pair { left = 1, size = 2 } -- error: no constructor has all
strictOmitted = Other { right = () } -- error: `size` of `Other` is strict

pattern Zero <- 0 where Zero = 0
pattern Head x <- x : _
pattern Point { across, down } = (across, down)

data Some where Some :: Show a => a -> Some
pattern Inferred x = Some x

pattern Declared :: () => Show a => a -> Some
pattern Declared x = Some x

pattern Parsed :: Read a => a -> String
pattern Parsed x <- (reads -> [(x, "")])

uses Zero (Inferred x) (Declared y) (Parsed n) = show x ++ show y ++ replicate n ' '
moved = across ((1, 2) { down = 'x' }) + Zero
onlyMatches = Head 1 -- error: only matches
