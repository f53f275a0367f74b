-- | Adds or removes one leaf of a finger tree, at a position that must be in it. Mostly that changes only one node of a
-- digit, as in a 2-3 tree. Where that node would split or lose height, the tree is cut and joined instead.
module Data.Sequence.Internal.Editing (insertLeaf, deleteLeaf) where

import Data.Sequence.Internal.Tree

-- | What a node has become: nothing, a node that is one lower, one of its height, or two.
data Edited a = Gone | Lower !(Node a) | Level !(Node a) | Halves !(Node a) !(Node a)

insertLeaf :: Int -> Node a -> Tree a -> Tree a
insertLeaf place !new tree = case editTree 1 (Halves new) place tree of
  Nil | Split before _ leaf after <- splitTree place tree -> joinTrees before (new :+ leaf :+ End) after
  edited -> edited

deleteLeaf :: Int -> Tree a -> Tree a
deleteLeaf place tree = case editTree (-1) (const Gone) place tree of
  Nil | Split before _ _ after <- splitTree place tree -> joinTrees before End after
  edited -> edited

-- | Edits a leaf, which changes the size by a given amount. It yields 'Nil' if a digit would change its shape.
editTree :: Int -> (Node a -> Edited a) -> Int -> Tree a -> Tree a
editTree change atLeaf = inTree
  where
    inTree !place (Deep size front middle back)
      | place < digitSize front = inDigit place front (\digit -> Deep (size + change) digit middle back)
      | place >= backStart = inDigit (place - backStart) back (Deep (size + change) front middle)
      | otherwise = case inTree (place - digitSize front) middle of
          Nil -> Nil
          edited -> Deep (size + change) front edited back
      where backStart = size - digitSize back
    inTree place (Single a) | Level edited <- inNode place a = Single edited
    inTree _ _ = Nil
    inDigit place digit rebuild = focusDigit place digit $ \at a replace -> case inNode at a of
      Level edited -> rebuild $! replace edited
      _ -> Nil
    inNode !at (Node2 _ a b)
      | at < nodeSize a = parentOf (inNode at a `before` b) Nothing Nothing
      | otherwise = parentOf (inNode (at - nodeSize a) b `after` a) Nothing Nothing
    inNode at (Node3 size a b c)
      | at < nodeSize a = parentOf (inNode at a `before` b) Nothing (Just c)
      | at < size - nodeSize c = parentOf (inNode (at - nodeSize a) b `after` a) Nothing (Just c)
      | otherwise = parentOf (inNode (at - size + nodeSize c) c `after` b) (Just a) Nothing
    inNode _ leaf = atLeaf leaf

-- | An edited node and its sibling, as nodes of the sibling's height.
before, after :: Edited a -> Node a -> Digit a
before edited sibling = case (edited, sibling) of
  (Level a, _) -> Two a sibling
  (Halves a b, _) -> Three a b sibling
  (Lower a, Node2 _ b c) -> One (node3 a b c)
  (Lower a, Node3 _ b c d) -> Two (node2 a b) (node2 c d)
  _ -> One sibling
after edited sibling = case (sibling, edited) of
  (_, Level a) -> Two sibling a
  (_, Halves a b) -> Three sibling a b
  (Node2 _ a b, Lower c) -> One (node3 a b c)
  (Node3 _ a b c, Lower d) -> Two (node2 a b) (node2 c d)
  _ -> One sibling

-- | What holds some nodes, with perhaps one more before or after them.
parentOf :: Digit a -> Maybe (Node a) -> Maybe (Node a) -> Edited a
parentOf nodes first final = case (first, nodes, final) of
  (Nothing, One a, Nothing) -> Lower a
  (Nothing, Two a b, Nothing) -> Level (node2 a b)
  (Nothing, Three a b c, Nothing) -> Level (node3 a b c)
  (Just a, One b, _) -> Level (node2 a b)
  (Just a, Two b c, _) -> Level (node3 a b c)
  (Just a, Three b c d, _) -> Halves (node2 a b) (node2 c d)
  (_, One a, Just b) -> Level (node2 a b)
  (_, Two a b, Just c) -> Level (node3 a b c)
  (_, Three a b c, Just d) -> Halves (node2 a b) (node2 c d)
  (_, Four a b c d, _) -> Halves (node2 a b) (node2 c d)
{-# INLINE parentOf #-}
