-- | Vectors as applications of @fromList@, for generic programming.
module Data.Vector.Internal.Listed (gfoldl, gunfold, dataCast, mkVecType, mkVecConstr, mkType) where

import Data.Data hiding (gfoldl, gunfold)
import Data.Vector.Generic.Class
import Data.Vector.Internal.Stream

fromList :: Vector v a => [a] -> v a
fromList xs = stored (sequential Nothing (\c n -> foldr c n xs))

gfoldl
  :: (Vector v a, Data a) => (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> v a -> c (v a)
gfoldl apply start v = start fromList `apply` elements v

gunfold
  :: (Vector v a, Data a) => (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c (v a)
gunfold apply start _ = apply (start fromList)

dataCast :: (Vector v a, Data a, Typeable v, Typeable t) => (forall d. Data d => c (t d)) -> Maybe (c (v a))
dataCast x = gcast1 x

mkVecType, mkType :: String -> DataType
mkVecType name = mkDataType name [mkVecConstr name]
mkType = mkNoRepType

mkVecConstr :: String -> Constr
mkVecConstr name = mkConstrTag (mkVecType name) "fromList" 1 [] Prefix
