{-# LANGUAGE UHC #-}
-- DERIVABLE classes over Representable0 and Representable1, with and without `deriving Generic`.
import Data.List (intercalate)
import UHC.Generics

class Pretty a where
  pretty :: a -> String
  weight :: a -> Int
  loud :: a -> String
  loud x = pretty x ++ "!"

instance Pretty Int where { pretty = show; weight = id }
instance Pretty Char where { pretty c = [c]; weight _ = 0 }

class Pretty' f where
  parts :: f x -> [String]
  weight' :: f x -> Int

instance Pretty' U1 where { parts _ = []; weight' _ = 0 }
instance Pretty c => Pretty' (K1 i c) where { parts (K1 c) = [pretty c]; weight' = weight . unK1 }

instance (Pretty' f, Pretty' g) => Pretty' (f :+: g) where
  parts (L1 x) = parts x
  parts (R1 x) = parts x
  weight' (L1 x) = weight' x
  weight' y = weight' (unR1 y)

instance (Pretty' f, Pretty' g) => Pretty' (f :*: g) where
  parts (x :*: y) = parts x ++ parts y
  weight' (x :*: y) = weight' x + weight' y

instance (Datatype d, Pretty' f) => Pretty' (D1 d f) where
  parts m = [datatypeName m ++ "." ++ concat (parts (unM1 m))]
  weight' = weight' . unM1

instance (Constructor c, Pretty' f) => Pretty' (C1 c f) where
  parts m@(M1 x) = [name (conIsTuple m) ++ "(" ++ intercalate "," (parts x) ++ ")"]
    where name NoArity = conName m
          name (Arity n) = show n
  weight' = weight' . unM1

instance (Selector s, Pretty' f) => Pretty' (S1 s f) where
  parts m@(M1 x) = [if null (selName m) then part else selName m ++ "=" ++ part | part <- parts x]
  weight' = weight' . unM1

{-# DERIVABLE Pretty pretty prettyDefault #-}
prettyDefault :: (Representable0 a rep, Pretty' rep) => rep x -> a -> String
prettyDefault rep x = concat (parts (from0 x `asTypeOf` rep))

{-# DERIVABLE Pretty weight weightDefault #-}
weightDefault :: (Representable0 a rep, Pretty' rep) => rep x -> a -> Int
weightDefault (rep :: r) x = weight' (from0 x :: r)

class Mappable f where mapOver :: (a -> b) -> f a -> f b

instance Mappable U1 where mapOver _ U1 = U1
instance Mappable Par1 where mapOver f (Par1 x) = Par1 (f x)
instance Mappable (K1 i c) where mapOver _ (K1 c) = K1 c
instance Mappable f => Mappable (Rec1 f) where mapOver f (Rec1 x) = Rec1 (mapOver f x)
instance Mappable f => Mappable (M1 i c f) where mapOver f (M1 x) = M1 (mapOver f x)
instance (Mappable f, Mappable g) => Mappable (f :*: g) where mapOver f (x :*: y) = mapOver f x :*: mapOver f y
instance (Mappable f, Mappable g) => Mappable (f :.: g) where mapOver f (Comp1 x) = Comp1 (mapOver (mapOver f) x)

instance (Mappable f, Mappable g) => Mappable (f :+: g) where
  mapOver f (L1 x) = L1 (mapOver f x)
  mapOver f (R1 x) = R1 (mapOver f x)

{-# DERIVABLE Mappable mapOver mapDefault #-}
mapDefault :: (Representable1 f rep, Mappable rep) => rep a -> (a -> b) -> f a -> f b
mapDefault rep f x = to1 (mapOver f (from1 x `asTypeOf` rep))

data Colour = Red | Green deriving (Pretty, Generic, Show)
data Point = Point { across :: Int, colour :: Colour } deriving (Pretty, Show)
data Rose a = Rose a [Rose a] deriving (Pretty, Mappable)
newtype Layer f a = Layer (f a) deriving Mappable
data Phantom a = Phantom deriving Pretty
data Range = Low Bool | High Char Bool deriving (Bounded, Show)
data Hidden = forall a . Hidden a
data Takes a = Takes (a -> Int)

deriving instance Pretty a => Pretty [a]
deriving instance (Pretty a, Pretty b) => Pretty (a, b)
deriving instance Mappable []

main :: IO ()
main = do
  putStrLn (pretty (Point 3 Green) ++ " " ++ loud (Red, 'x') ++ " " ++ pretty (Phantom :: Phantom (IO ())))
  let rose = mapOver length (Rose "ab" [Rose "cde" []])
  print (pretty rose, weight rose, case mapOver succ (Layer "ab") of Layer s -> s)
  print (to0 (from0 (Point 1 Red)) :: Point, minBound :: Range, maxBound :: Range)
