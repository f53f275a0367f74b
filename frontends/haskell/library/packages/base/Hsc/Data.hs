{-# LANGUAGE NoImplicitPrelude #-}

-- | Generic traversals: Lämmel and Peyton Jones, "Scrap your boilerplate" (2003, 2004).
module Hsc.Data where

import Hsc.Pure
import Hsc.Typeable

class Typeable a => Data a where
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  gunfold :: (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType
  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  gmapT :: (forall b. Data b => b -> b) -> a -> a
  gmapQl :: (r -> r' -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQr :: (r' -> r -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  gmapQi :: Int -> (forall d. Data d => d -> u) -> a -> u
  gmapM :: Monad m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMp, gmapMo :: MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a
  gfoldl _ start x = start x
  dataCast1 _ = Nothing
  dataCast2 _ = Nothing
  gmapT f x = rebuilt (gfoldl (\(Rebuilt g) d -> Rebuilt (g (f d))) Rebuilt x)
  gmapQl combine start f x = foldl combine start (gmapQ f x)
  gmapQr combine end f x = foldr combine end (gmapQ f x)
  gmapQ f x = reverse (answers (gfoldl (\(Answers earlier) d -> Answers (f d : earlier)) (\_ -> Answers []) x))
  gmapQi position f x = gmapQ f x !! position
  gmapM f x = gfoldl (\earlier d -> earlier `ap` f d) return x
  gmapMp f x = changeSome True f x
  gmapMo f x = changeSome False f x
  {-# MINIMAL gunfold, toConstr, dataTypeOf #-}

newtype Rebuilt a = Rebuilt {rebuilt :: a}
newtype Answers u a = Answers {answers :: [u]}

-- | A value, and whether any part of it has been changed.
newtype Changed m a = Changed {runChanged :: m (a, Bool)}

-- | Fails unless some child can be changed. The first argument says whether to go on after that one.
changeSome :: forall m a. (Data a, MonadPlus m) => Bool -> (forall d. Data d => d -> m d) -> a -> m a
changeSome goOn f x = do
  (result, changed) <- runChanged (gfoldl child (\g -> Changed (return (g, False))) x)
  if changed then return result else mzero
  where
    child :: Data d => Changed m (d -> b) -> d -> Changed m b
    child earlier d = Changed $ runChanged earlier >>= \(g, changed) ->
      let attempt = if changed && not goOn then mzero else f d
       in fmap (\new -> (g new, True)) attempt `mplus` return (g d, changed)

data DataType = DataType {dataTypeName :: String, dataTypeRep :: DataRep}
data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep deriving (Eq, Show)

data Constr = Constr
  { constrRep :: ConstrRep
  , showConstr :: String
  , constrFields :: [String]
  , constrIsInfix :: Bool
  , constrType :: DataType
  }

data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char deriving (Eq, Show)

-- | Counts from 1.
type ConIndex = Int

instance Eq Constr where
  x == y = constrRep x == constrRep y

instance Show Constr where
  showsPrec _ = showString . showConstr

instance Show DataType where
  showsPrec precedence (DataType name rep) = showParen (precedence > 10) $
    showString "DataType {tycon = " . shows name . showString ", datarep = " . shows rep . showChar '}'

-- | From a type's name and each constructor's name, fields and whether it is infix.
derivedDataType :: String -> [(String, [String], Bool)] -> DataType
derivedDataType name constructors = whole
  where
    whole = DataType name (AlgRep (zipWith describe [1 ..] constructors))
    describe position (text, fields, isInfix) = Constr (AlgConstr position) (shown text) fields isInfix whole
    shown text = if text == ":" then "(:)" else text

dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs (DataType _ (AlgRep constructors)) = constructors
dataTypeConstrs (DataType name _) = notAlgebraic "dataTypeConstrs" name

indexConstr :: DataType -> ConIndex -> Constr
indexConstr dataType position = dataTypeConstrs dataType !! (position - 1)

constrIndex :: Constr -> ConIndex
constrIndex constructor = case constrRep constructor of
  AlgConstr position -> position
  _ -> notAlgebraic "constrIndex" (dataTypeName (constrType constructor))

notAlgebraic :: String -> String -> a
notAlgebraic function name = errorWithoutStackTrace
  ("Data.Data." ++ function ++ " is not supported for " ++ name ++ ", as it is not an algebraic data type.")
