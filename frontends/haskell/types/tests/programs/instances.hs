{-# LANGUAGE FunctionalDependencies, TypeFamilies #-}
-- Instances that cannot be declared or derived.
class Convert a b | a -> b
instance Convert Int Bool
instance Convert Int Char -- error: functional dependency
instance Convert [a] b -- error: does not determine `b`

instance Show Int -- error: declared twice
instance Functor Int -- error: has kind `Type`

type family Open a
type instance Open [a] = a
type instance Open [Int] = Int
type instance Open [Bool] = () -- error: conflicts
type instance Open (Open a) = () -- error: no type family

type family Closed a where Closed Int = Int
type instance Closed Bool = Int -- error: is closed

class Mine a
data Plain = Plain deriving Mine -- error: DeriveAnyClass
data Flat = Flat deriving Functor -- error: kind `Type -> Type`
data Fields = Fields Int deriving Enum -- error: without fields
data Hidden = forall a. Hidden a deriving Show -- error: standalone

instance Show [a] => Num [a] -- error: no smaller than the head
type instance Open (Maybe a) = Open (a, a) -- error: `a` more often
type instance Open () = forall a. a -- error: polymorphic
instance Show a => Mine Int -- error: `a` is ambiguous

class Holder a where type Held a
instance Holder [a] where type Held [Int] = Int -- error: the class instance is for `[a]`
