{-# LANGUAGE Haskell2010, RankNTypes #-}
-- The Report's editions move quantifiers across arrows.
inner :: Int -> forall a. Show a => a -> String
inner _ = show

outer :: Show a => Int -> a -> String
outer = inner

takesPolymorphic :: (forall a. Eq a => a -> a) -> Int
takesPolymorphic = takesSpecial

takesSpecial :: (Int -> Int) -> Int
takesSpecial f = f 1

mapped = map inner [1]  :: [Bool -> String]
