-- | Arguments and descriptions for the types of containers.
module Calls.Containers () where

import Calls.Base
import Data.Foldable (toList)
import Data.Graph (SCC (..))
import qualified Data.IntMap as IntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map as Map
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Tree

intKey :: Gen Int
intKey = oneOf [arbitrary, arbitrary, (* 29) <$> arbitrary, among [minBound, maxBound]]

instance (Ord k, Arbitrary k, Arbitrary a) => Arbitrary (Map.Map k a) where
  arbitrary = Map.fromList <$> several arbitrary
instance (Ord k, Viewed k, Viewed a) => Viewed (Map.Map k a) where
  view seed m = if Map.valid m then view seed (Map.toList m) else View "invalid" []
instance (Ord k, Arbitrary k) => Arbitrary (Set.Set k) where arbitrary = Set.fromList <$> several arbitrary
instance (Ord k, Viewed k) => Viewed (Set.Set k) where
  view seed s = if Set.valid s then view seed (Set.toList s) else View "invalid" []
instance Arbitrary a => Arbitrary (IntMap.IntMap a) where
  arbitrary = IntMap.fromList <$> several ((,) <$> intKey <*> arbitrary)
instance Viewed a => Viewed (IntMap.IntMap a) where view seed = view seed . IntMap.toList
instance Arbitrary IntSet.IntSet where arbitrary = IntSet.fromList <$> several intKey
instance Viewed IntSet.IntSet where view seed = view seed . IntSet.toList

instance Arbitrary a => Arbitrary (Seq.Seq a) where
  arbitrary = (\front back -> foldr (Seq.<|) (Seq.fromList back) front) <$> several arbitrary <*> several arbitrary
instance Viewed a => Viewed (Seq.Seq a) where view seed = view seed . toList
instance Viewed a => Viewed (Seq.ViewL a) where view seed = view seed . toList
instance Viewed a => Viewed (Seq.ViewR a) where view seed = view seed . toList

instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = grown 4
    where grown most = Node <$> arbitrary <*> (below most >>= \count -> mapM (const (grown (most - 1))) [1 .. count])
instance Viewed a => Viewed (Tree a) where view seed (Node x children) = view seed (x, children)
instance Arbitrary a => Arbitrary (SCC a) where arbitrary = AcyclicSCC <$> arbitrary
instance Viewed a => Viewed (SCC a) where
  view seed (AcyclicSCC x) = view seed x
  view seed (CyclicSCC xs) = view seed xs
