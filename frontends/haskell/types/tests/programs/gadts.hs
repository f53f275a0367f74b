{-# LANGUAGE GADTs, DataKinds #-}
-- Existentials, refinement and untouchable types.
import Data.Kind

data Term :: Type -> Type where
  Number :: Int -> Term Int
  Pair :: Term a -> Term b -> Term (a, b)
  Equal :: Eq a => { left, right :: Term a } -> Term Bool
  Function :: (a -> Term b) -> Term (a -> b)

eval :: Term a -> a
eval (Number n) = n + 1
eval (Pair a b) = (eval a, eval b)
eval Equal { left = l, right = r } = eval l == eval r
eval (Function f) = \x -> eval (f x)

data a :~: b where Refl :: a :~: a

chain :: a :~: b -> b :~: c -> [a] :~: [c]
chain Refl Refl = Refl

inject :: f a :~: g b -> a :~: b
inject Refl = Refl

inStatement :: IO (a :~: Int) -> a -> IO Int
inStatement proof x = do { Refl <- proof; pure x }

inGuard :: Maybe (a :~: Int) -> a -> Int
inGuard proof x | Just Refl <- proof = x
                | otherwise = x -- error: expected `Int`, but found `a`

data Nat = Z | S Nat
data Vector n a where
  Nil :: Vector 'Z a
  (:>) :: a -> Vector n a -> Vector ('S n) a
deriving instance Show a => Show (Vector n a)
deriving instance Functor (Vector n)

zipped :: Vector n a -> Vector n b -> Vector n (a, b)
zipped Nil Nil = Nil
zipped (a :> as) (b :> bs) = (a, b) :> zipped as bs

dropped :: Vector n a -> Vector n a
dropped (_ :> rest) = rest -- error: what is known here

data Shown = forall a. Show a => Shown { hidden :: a, tag :: Int }

inferredThroughExistential (Shown x _) = show x
retagged shown = shown { tag = 1 }
leaks (Shown x _) = x -- error: escape
selects shown = hidden shown -- error: hidden variable
lazily ~(Shown _ n) = n -- error: lazy pattern
unsigned (Number n) = n -- error: type signature

noLocalPolymorphism x = let with y = (x, y) in (with 'a', with True) -- error: `Bool`
closedIsPolymorphic = let same y = y in (same 'a', same True)
