{-# LANGUAGE DataKinds, TypeFamilies, GADTs, RoleAnnotations #-}
-- Kinds of declarations.
import Data.Kind

data Apply f a = Apply (f a)
type Poly = (Apply Maybe Int, Apply (Apply Maybe) Int, Apply Fix Maybe)
newtype Fix f = Fix (f (Fix f))

type Signed :: (k -> Type) -> k -> Type
data Signed f (a :: j) = Signed (f a)

data Dependent k (a :: k) = Dependent
type UsesDependent = Dependent Bool 'True
type WithKind = Signed @Type Maybe Int

data Tree = Node Forest
type Forest = [Branch]
type Branch = Tree

type Both a = (Show a, Eq a)
class Both a => Nice a

data Unapplied = Unapplied Maybe -- error: `Maybe` has kind `Type -> Type`
data Overapplied = Overapplied (Int Int) -- error: `Int` has kind `Type`
data NotAType = NotAType (Show Int) -- error: `Constraint`
type WrongDependent = Dependent Bool Int -- error: expected the kind `Bool`
type Identity a = a
type Partial = Fix Identity -- error: needs 1 argument
type Endless = [Endless] -- error: in terms of itself
class Loop a => Loop a -- error: its own superclass
data Returns a where Wrong :: Maybe a -- error: which is not a `Returns a`
data Fields = A { shared :: Int } | B { shared :: Bool } -- error: different types

type role Phantom phantom
data Phantom a = Phantom a -- error: must be representational
