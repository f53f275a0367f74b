{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Graph algorithms by depth-first search (King and Launchbury, 1995).
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, graphFromEdges, graphFromEdges', buildG, vertices, edges, outdegree, indegree
  , transposeG, dfs, dff, topSort, reverseTopSort, components, scc, bcc, reachable, path
  , SCC (.., NECyclicSCC), stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs, Tree (..), Forest
  ) where

import Control.Monad.ST
import Data.Array
import Data.Array.ST
import Data.Data (Data)
import Data.Functor.Classes
import Data.List (sortOn)
import Data.List.NonEmpty (NonEmpty (..), nonEmpty)
import qualified Data.Map as Map
import Data.Maybe (mapMaybe)
import Data.Tree (Forest, Tree (..), flatten)
import GHC.Generics (Generic, Generic1)

type Vertex = Int
type Table a = Array Vertex a
type Graph = Array Vertex [Vertex]
type Edge = (Vertex, Vertex)
type Bounds = (Vertex, Vertex)

data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex]
  deriving (Eq, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

pattern NECyclicSCC :: NonEmpty vertex -> SCC vertex
pattern NECyclicSCC members <- CyclicSCC (nonEmpty -> Just members) where NECyclicSCC (v :| vs) = CyclicSCC (v : vs)
{-# COMPLETE AcyclicSCC, NECyclicSCC #-}

instance Eq1 SCC where
  liftEq equal (AcyclicSCC v) (AcyclicSCC w) = equal v w
  liftEq equal (CyclicSCC vs) (CyclicSCC ws) = liftEq equal vs ws
  liftEq _ _ _ = False

instance Show1 SCC where
  liftShowsPrec one _ precedence (AcyclicSCC v) = showsUnaryWith one "AcyclicSCC" precedence v
  liftShowsPrec _ many precedence (CyclicSCC vs) = showsUnaryWith (const many) "CyclicSCC" precedence vs

instance Read1 SCC where
  liftReadsPrec one many =
    readsData (readsUnaryWith one "AcyclicSCC" AcyclicSCC <> readsUnaryWith (const many) "CyclicSCC" CyclicSCC)

flattenSCC :: SCC vertex -> [vertex]
flattenSCC = foldr (:) []

flattenSCCs :: [SCC vertex] -> [vertex]
flattenSCCs = concatMap flattenSCC

stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap nodeAt . classify) (scc graph)
  where
    (graph, nodeAt, _) = graphFromEdges nodes
    classify (Node v []) | v `notElem` graph ! v = AcyclicSCC v
    classify tree = CyclicSCC (flatten tree)

graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, targets) -> mapMaybe vertexOf targets) table, (table !), vertexOf)
  where
    keyOf (_, key, _) = key
    table = listArray (0, length nodes - 1) (sortOn keyOf nodes)
    numbers = Map.fromAscList [(keyOf node, v) | (v, node) <- assocs table]
    vertexOf key = Map.lookup key numbers

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = let (graph, nodeAt, _) = graphFromEdges nodes in (graph, nodeAt)

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

vertices :: Graph -> [Vertex]
vertices = indices

edges :: Graph -> [Edge]
edges graph = [(v, w) | (v, targets) <- assocs graph, w <- targets]

reversedEdges :: Graph -> [Edge]
reversedEdges graph = [(w, v) | (v, w) <- edges graph]

transposeG, undirected :: Graph -> Graph
transposeG graph = buildG (bounds graph) (reversedEdges graph)
undirected graph = buildG (bounds graph) (edges graph ++ reversedEdges graph)

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree = outdegree . transposeG

dfs :: Graph -> [Vertex] -> [Tree Vertex]
dfs graph roots = runST (newArray (bounds graph) False >>= (`explore` roots))
  where
    explore :: STUArray s Vertex Bool -> [Vertex] -> ST s [Tree Vertex]
    explore _ [] = return []
    explore seen (v : others) = do
      known <- readArray seen v
      if known then explore seen others else do
        writeArray seen v True
        children <- explore seen (graph ! v)
        (Node v children :) <$> explore seen others

dff, components, scc :: Graph -> [Tree Vertex]
dff graph = dfs graph (vertices graph)
components = dff . undirected
scc graph = dfs graph (topSort (transposeG graph))

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = reverse . reverseTopSort
reverseTopSort = foldr postorder [] . dff
  where postorder (Node v children) rest = foldr postorder (v : rest) children

reachable :: Graph -> Vertex -> [Vertex]
reachable graph v = concatMap flatten (dfs graph [v])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

-- | The biconnected components, as trees of components that share a vertex.
bcc :: Graph -> [Tree [Vertex]]
bcc directed =
  concat [[Node (v : members) below | (_, members, below) <- map gather children] | Node v children <- forest]
  where
    graph = undirected directed
    forest = dff graph
    number = array (bounds graph) (zip (concatMap flatten forest) [0 ..]) :: Table Int
    -- The earliest vertex that a subtree touches, those of its vertices that stay with its parent, and the components
    -- beneath.
    gather (Node v children) =
      (earliest, v : concat [members | (low, members, _) <- parts, low < number ! v], concatMap beneath parts)
      where
        parts = map gather children
        earliest = minimum (map (number !) (v : graph ! v) ++ [low | (low, _, _) <- parts])
        beneath (low, members, below) = if low < number ! v then below else [Node (v : members) below]
