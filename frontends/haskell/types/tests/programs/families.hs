{-# LANGUAGE TypeFamilyDependencies, DataKinds, GADTs, UndecidableInstances #-}
-- Open, closed, associated, injective and data families.
import Data.Kind
import Data.Proxy
import GHC.TypeLits

class Container c where
  type Element c
  type Element c = Int
  data Cursor c :: Type
  first :: c -> Element c
  start :: c -> Cursor c

instance Container [a] where
  type Element [a] = a
  newtype Cursor [a] = Index Int deriving (Eq, Show, Num)
  first = head
  start _ = 0

instance Container () where
  data Cursor () = Before | After deriving (Eq, Ord, Enum)
  first _ = 1
  start _ = succ Before

inferred c = first c + 1
usesInferred = inferred [1.5] :: Double

assumed :: (Container c, Element c ~ Char) => c -> String
assumed c = [first c]

unknown :: Container c => c -> Int
unknown = first -- error: does not reduce

type family Same a b :: Bool where
  Same a a = 'True
  Same a b = 'False

apart = Proxy @(Same Int Bool) :: Proxy 'False

notYetApart :: Proxy a -> Proxy (Same a Int) -> Proxy 'False
notYetApart _ p = p -- error: `Same a Int`

type family And a b where
  And 'True b = b
  And a 'True = a

compatible :: Proxy (And a 'True) -> Proxy a
compatible p = p

type family Length (xs :: [k]) :: Nat where
  Length '[] = 0
  Length (_ ': xs) = 1 + Length xs

three = natVal (Proxy @(Length '[Int, Bool, ()]))
compared = Proxy :: (2 <= 3, CmpSymbol "a" "b" ~ 'LT) => Proxy (2 ^ 3 - 1)

predecessor :: Proxy (n + 1) -> Proxy n -> ()
predecessor _ _ = ()
solvedBackwards = predecessor (Proxy @3) Proxy

type family Boxed a = r | r -> a where
  Boxed Int = [Int]
  Boxed Bool = Maybe Bool

unbox :: Boxed a -> a
unbox = undefined
determined = show (unbox (Just True))

type family Fst p where Fst '(a, _) = a
type family Snd p where Snd '(_, b) = b
cyclic :: p ~ '(Fst p, Snd p) => Proxy p -> Proxy '(Fst p, Snd p)
cyclic p = p

type family All (c :: k -> Constraint) (ts :: [k]) :: Constraint where
  All c '[] = ()
  All c (t ': ts) = (c t, All c ts)

data Row ts where
  End :: Row '[]
  (:&) :: t -> Row ts -> Row (t ': ts)

shown :: All Show ts => Row ts -> [String]
shown End = []
shown (x :& rest) = show x : shown rest

type family Sort (a :: k) :: Symbol where
  Sort (a :: Type) = "type"
  Sort (a :: Bool) = "truth"
byKind = Proxy @(Sort 'True) :: Proxy "truth"

class Refuse a where refuse :: a -> ()
instance TypeError ('Text "not for " ':<>: 'ShowType a) => Refuse [a] where refuse _ = ()
refused = refuse "x" -- error: not for Char

type family Neutral :: k
type instance Neutral = 'False
type instance Neutral = 0
byResultKind = natVal (Proxy @(Neutral + 1))

type family Demote k where Demote Bool = Bool
class Lower k where lower :: Proxy (a :: k) -> Demote k
instance Lower Bool where lower _ = True
byKindOfArgument = not (lower (Proxy @'True))

ambiguous :: Element c -> Int -- error: `c` is ambiguous
ambiguous _ = 0

data Wrapped a = Wrapped a
instance Container (Wrapped a) where
  type Element (Wrapped a) = a
  first (Wrapped a) = a
replace :: Container c => Element c -> c -> c
replace _ c = c
throughCycle whole@(Wrapped part) = replace part whole

class a ~ Int => OnlyInt a where only :: a -> ()
instance OnlyInt Int where only _ = ()
bySuperclass = only undefined

type family Describe (p :: Type) :: Symbol
type instance Describe (Proxy (a :: Nat)) = "number"
type instance Describe (Proxy (a :: Symbol)) = "text"
byNestedKind = Proxy @(Describe (Proxy "x")) :: Proxy "text"

contradiction :: [a] ~ Int => [a] -> Int
contradiction x = x
