{-# LANGUAGE Haskell2010, LiberalTypeSynonyms, RankNTypes #-}
-- The Report's editions move quantifiers across arrows; liberal synonyms are expanded before they are checked.
inner :: Int -> forall a. Show a => a -> String
inner _ = show

outer :: Show a => Int -> a -> String
outer = inner

takesPolymorphic :: (forall a. Eq a => a -> a) -> Int
takesPolymorphic = takesSpecial

takesSpecial :: (Int -> Int) -> Int
takesSpecial f = f 1

mapped = map inner [1]  :: [Bool -> String]

type Constant a b = a
type AtUnit f = f ()

liberal :: AtUnit (Constant Int)
liberal = 1
