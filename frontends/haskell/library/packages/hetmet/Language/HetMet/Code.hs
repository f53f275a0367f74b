{-# LANGUAGE RoleAnnotations #-}
{-# LANGUAGE TypeFamilyDependencies #-}

-- | What a bracket becomes. The type checker writes calls of these, and computes 'Wires'.
module Language.HetMet.Code
  ( Code, Guest, Wires, run, persist, termOf
  , Term (..), Operation (..), Value (..), Side (..), Wire
  ) where

import Data.Kind (Type)
import Hsc.Prim (unsafeCoerce)

-- | @<[ a ]>\@c@, ready to run and as a syntax tree. Given how many variables are in scope where it is spliced, the
-- first runs the generators, and is then a function of those variables.
data Code (c :: Type) (a :: Type) = Code (Int -> Environment -> a) Term

type role Code nominal nominal

-- | The guest variables that escapes have passed down, the latest first.
data Environment = Outermost | forall a. Bound a Environment

-- | The classifier of code that is flattened onto @g@.
data Guest (g :: Type -> Type -> Type) (c :: Type)

-- | The type @a@ of guest code with this tensor for its pairs, and this unit for @()@.
type family Wires (tensor :: Type -> Type -> Type) (unit :: Type) (a :: Type) = (r :: Type) | r -> a where {}

-- | A guest type whose 'Wires' are @a@.
data Opaque (a :: Type)

-- | Untyped, with the host's functions for binders.
data Term
  = Lambda (Term -> Term)
  | Apply Term Term
  | Operation Operation
  | -- | A value that the guest cannot look into, and how the source spells it.
    forall a. Host String a
  | -- | Named as in "the code has ..".
    Unsupported String
  | -- | What stands for a variable while a term is normalised.
    Known Value

data Operation
  = MakeUnit
  | MakePair
  | MakeLeft
  | MakeRight
  | TakeFirst
  | TakeSecond
  | -- | Notes that its operand is @()@, and so need not be dropped.
    TakeUnit
  | -- | Takes an 'Either', and a function for each side.
    OnEither
  | -- | Takes a 'Bool', and functions of @()@ for 'True' and for 'False'.
    OnBool
  | -- | Takes a function to a pair, and feeds it the second component. The result is the first.
    Feedback
  | -- | Takes an arrow of the guest, and its input.
    UseArrow

data Side = LeftSide | RightSide deriving (Eq, Ord, Enum)

-- | The number of its source, and then a side for each pair that it is inside.
type Wire = [Int]

-- | What is known of a value before the guest runs.
data Value
  = OnWire Wire
  | Unit
  | Pair Value Value
  | Injected Side Value
  | -- | A term with too few arguments. For a host's value that has had some, the wire is its result so far.
    Waiting Term [Value] (Maybe Wire)

-- | Runs closed code.
run :: (forall c. Code c a) -> a
run code = closedValue code

closedValue :: Code c a -> a
closedValue (Code value _) = value 0 Outermost

termOf :: Code c a -> Term
termOf (Code _ term) = term

-- | Code for a value. Guests that print their programs use the text.
persist :: String -> a -> Code c a
persist label value = Code (\_ _ -> value) (Host label value)

-- | Prepares code for a place that has so many variables in scope, and adds so many.
generate :: Code c a -> Int -> Int -> Environment -> a
generate (Code value _) size added = value (size + added)

-- | One of the added variables, for code that will be run.
variable :: Int -> Int -> Code c a
variable size index = Code (\inner -> fetch (inner - size - index - 1)) (Unsupported "a variable of running code")

fetch :: Int -> Environment -> a
fetch 0 (Bound value _) = unsafeCoerce value
fetch distance (Bound _ outer) = fetch (distance - 1) outer
fetch _ Outermost = escaped

-- | A variable, for code that will be flattened.
quoted :: Term -> Code c a
quoted = Code (\_ _ -> escaped)

escaped :: a
escaped = errorWithoutStackTrace "run: the code mentions a variable that is bound outside it"

noMatch :: a
noMatch = errorWithoutStackTrace "flatten: no pattern of the code matches"
