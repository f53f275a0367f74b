{-# LANGUAGE ImpredicativeTypes #-}
-- Polymorphic types as arguments of other types.
identities :: [forall a. a -> a]
identities = id : [\x -> x]

useFirst :: Maybe (forall a. [a] -> [a]) -> (String, [Bool])
useFirst (Just f) = (f "x", f [True])
useFirst Nothing = ([], [])

uses = (length identities, useFirst (Just reverse), head identities 'x')
