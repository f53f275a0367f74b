-- | 2-3 finger trees measured by size (Hinze and Paterson, 2006).
--
-- One type of node serves every depth, so that no function needs polymorphic recursion. Invariant: the nodes in the
-- digits of a tree's n-th level all have height n.
module Data.Sequence.Internal.Tree where

import Control.Applicative ((<|>))

data Node a = Leaf a | Node2 !Int !(Node a) !(Node a) | Node3 !Int !(Node a) !(Node a) !(Node a)
  deriving (Functor, Foldable, Traversable)

data Digit a
  = One !(Node a)
  | Two !(Node a) !(Node a)
  | Three !(Node a) !(Node a) !(Node a)
  | Four !(Node a) !(Node a) !(Node a) !(Node a)
  deriving (Functor, Foldable, Traversable)

-- | The middle is lazy, which keeps the amortised bounds true when a tree is used more than once.
data Tree a = Nil | Single !(Node a) | Deep !Int !(Digit a) (Tree a) !(Digit a)
  deriving (Functor, Foldable, Traversable)

nodeSize :: Node a -> Int
nodeSize (Leaf _) = 1
nodeSize (Node2 size _ _) = size
nodeSize (Node3 size _ _ _) = size

digitSize :: Digit a -> Int
digitSize (One a) = nodeSize a
digitSize (Two a b) = nodeSize a + nodeSize b
digitSize (Three a b c) = nodeSize a + nodeSize b + nodeSize c
digitSize (Four a b c d) = nodeSize a + nodeSize b + nodeSize c + nodeSize d

treeSize :: Tree a -> Int
treeSize Nil = 0
treeSize (Single a) = nodeSize a
treeSize (Deep size _ _ _) = size

node2 :: Node a -> Node a -> Node a
node2 a b = Node2 (nodeSize a + nodeSize b) a b

node3 :: Node a -> Node a -> Node a -> Node a
node3 a b c = Node3 (nodeSize a + nodeSize b + nodeSize c) a b c

children :: Node a -> Digit a
children (Node2 _ a b) = Two a b
children (Node3 _ a b c) = Three a b c
children leaf = One leaf

digitNodes :: Digit a -> [Node a]
digitNodes (One a) = [a]
digitNodes (Two a b) = [a, b]
digitNodes (Three a b c) = [a, b, c]
digitNodes (Four a b c d) = [a, b, c, d]

digitTree :: Digit a -> Tree a
digitTree (One a) = Single a
digitTree digit@(Two a b) = Deep (digitSize digit) (One a) Nil (One b)
digitTree digit@(Three a b c) = Deep (digitSize digit) (Two a b) Nil (One c)
digitTree digit@(Four a b c d) = Deep (digitSize digit) (Two a b) Nil (Two c d)

pushFront :: Node a -> Tree a -> Tree a
pushFront !a Nil = Single a
pushFront a (Single b) = digitTree (Two a b)
pushFront a (Deep size front middle back) = case front of
  One b -> grown (Two a b) middle
  Two b c -> grown (Three a b c) middle
  Three b c d -> grown (Four a b c d) middle
  Four b c d e -> middle `seq` grown (Two a b) (pushFront (node3 c d e) middle)
  where grown digit inner = Deep (size + nodeSize a) digit inner back

pushBack :: Tree a -> Node a -> Tree a
pushBack Nil !a = Single a
pushBack (Single b) a = digitTree (Two b a)
pushBack (Deep size front middle back) a = case back of
  One b -> grown middle (Two b a)
  Two c b -> grown middle (Three c b a)
  Three d c b -> grown middle (Four d c b a)
  Four e d c b -> middle `seq` grown (pushBack middle (node3 e d c)) (Two b a)
  where grown = Deep (size + nodeSize a) front

popFront, popBack :: r -> (Node a -> Tree a -> r) -> Tree a -> r
popFront none _ Nil = none
popFront _ some (Single a) = some a Nil
popFront _ some (Deep size front middle back) = case front of
  One a -> some a $! refillFront (size - nodeSize a) middle back
  Two a b -> without a (One b)
  Three a b c -> without a (Two b c)
  Four a b c d -> without a (Three b c d)
  where without a digit = some a $! Deep (size - nodeSize a) digit middle back
popBack none _ Nil = none
popBack _ some (Single a) = some a Nil
popBack _ some (Deep size front middle back) = case back of
  One a -> some a $! refillBack (size - nodeSize a) front middle
  Two b a -> without a (One b)
  Three c b a -> without a (Two c b)
  Four d c b a -> without a (Three d c b)
  where without a digit = some a $! Deep (size - nodeSize a) front middle digit

-- | A tree of a given size whose front digit has run out.
refillFront :: Int -> Tree a -> Digit a -> Tree a
refillFront size middle back = case middle of
  Nil -> digitTree back
  Single a -> Deep size (children a) Nil back
  Deep _ front _ _ -> Deep size (children (head (digitNodes front))) (popFront Nil (\_ rest -> rest) middle) back
{-# NOINLINE refillFront #-}

refillBack :: Int -> Digit a -> Tree a -> Tree a
refillBack size front middle = case middle of
  Nil -> digitTree front
  Single a -> Deep size front Nil (children a)
  Deep _ _ _ back -> Deep size front (popBack Nil (\_ rest -> rest) middle) (children (last (digitNodes back)))
{-# NOINLINE refillBack #-}

-- | A strict list.
data Nodes a = End | !(Node a) :+ !(Nodes a)

infixr 5 :+

prependDigit :: Digit a -> Nodes a -> Nodes a
prependDigit (One a) rest = a :+ rest
prependDigit (Two a b) rest = a :+ b :+ rest
prependDigit (Three a b c) rest = a :+ b :+ c :+ rest
prependDigit (Four a b c d) rest = a :+ b :+ c :+ d :+ rest

-- | Joins two trees with some nodes between them.
joinTrees :: Tree a -> Nodes a -> Tree a -> Tree a
joinTrees Nil End right = right
joinTrees left End Nil = left
joinTrees Nil (a :+ between) right = pushFront a (joinTrees Nil between right)
joinTrees left (a :+ between) Nil = joinTrees (pushBack left a) between Nil
joinTrees (Single a) between right = joinTrees Nil (a :+ between) right
joinTrees left between (Single a) = joinTrees left between Nil `pushBack` a
joinTrees (Deep leftSize front leftMiddle inner) between (Deep rightSize next rightMiddle back) =
  let !middle = joinTrees leftMiddle (grouped (prependDigit inner (beforeNext between))) rightMiddle
   in Deep (leftSize + totalSize between + rightSize) front middle back
  where
    beforeNext End = prependDigit next End
    beforeNext (a :+ rest) = a :+ beforeNext rest
    totalSize End = 0
    totalSize (a :+ rest) = nodeSize a + totalSize rest
    grouped (a :+ b :+ End) = node2 a b :+ End
    grouped (a :+ b :+ c :+ d :+ End) = node2 a b :+ node2 c d :+ End
    grouped (a :+ b :+ c :+ rest) = node3 a b c :+ grouped rest
    grouped _ = End

-- | What lies before a position, the node that holds it with the position within that, and what lies after.
data Split side a = Split !side !Int !(Node a) !side

-- | Cuts around the node that holds a position, which must be in the tree. The last two leave one side empty.
splitTree, splitKeepingFront, splitKeepingBack :: Int -> Tree a -> Split (Tree a) a
splitTree = splitKeeping id id
splitKeepingFront = splitKeeping id (const Nil)
splitKeepingBack = splitKeeping (const Nil) id

splitKeeping :: (Tree a -> Tree a) -> (Tree a -> Tree a) -> Int -> Tree a -> Split (Tree a) a
splitKeeping keepFront keepBack = go
  where
    go !place (Deep size front middle back)
      | place < frontSize = around loose (`withFront` middle) (splitDigit place front)
      | place < size - backSize = case go (place - frontSize) middle of
          Split left inner node right -> around (withBack left) (`withFront` right) (splitDigit inner (children node))
      | otherwise = around (withBack middle) loose (splitDigit (place - size + backSize) back)
      where
        !frontSize = digitSize front
        !backSize = digitSize back
        withFront Nothing !inner = refillFront (treeSize inner + backSize) inner back
        withFront (Just digit) inner = Deep (digitSize digit + treeSize inner + backSize) digit inner back
        withBack !inner Nothing = refillBack (frontSize + treeSize inner) front inner
        withBack inner (Just digit) = Deep (frontSize + treeSize inner + digitSize digit) front inner digit
    go place (Single a) = Split Nil place a Nil
    go _ Nil = errorWithoutStackTrace "splitTree: empty tree"
    loose = maybe Nil digitTree
    around makeFront makeBack (Split before place a after) =
      Split (keepFront (makeFront before)) place a (keepBack (makeBack after))
{-# INLINE splitKeeping #-}

splitDigit :: Int -> Digit a -> Split (Maybe (Digit a)) a
splitDigit !place digit = case digit of
  One a -> Split Nothing place a Nothing
  Two a b
    | place < nodeSize a -> Split Nothing place a (Just (One b))
    | otherwise -> after (One a) b Nothing
  Three a b c
    | place < nodeSize a -> Split Nothing place a (Just (Two b c))
    | place < nodeSize a + nodeSize b -> after (One a) b (Just (One c))
    | otherwise -> after (Two a b) c Nothing
  Four a b c d
    | place < nodeSize a -> Split Nothing place a (Just (Three b c d))
    | place < nodeSize a + nodeSize b -> after (One a) b (Just (Two c d))
    | place < nodeSize a + nodeSize b + nodeSize c -> after (Two a b) c (Just (One d))
    | otherwise -> after (Three a b c) d Nothing
  where after !before = Split (Just before) (place - digitSize before)

-- | Picks the node that holds a position. Passes on the position within it, the node, and how to replace it.
focusDigit :: Int -> Digit a -> (Int -> Node a -> (Node a -> Digit a) -> r) -> r
focusDigit place digit next = case digit of
  One a -> next place a One
  Two a b
    | place < nodeSize a -> next place a (`Two` b)
    | otherwise -> next (place - nodeSize a) b (Two a)
  Three a b c
    | place < nodeSize a -> next place a (\x -> Three x b c)
    | place < nodeSize a + nodeSize b -> next (place - nodeSize a) b (\x -> Three a x c)
    | otherwise -> next (place - nodeSize a - nodeSize b) c (Three a b)
  Four a b c d
    | place < nodeSize a -> next place a (\x -> Four x b c d)
    | place < nodeSize a + nodeSize b -> next (place - nodeSize a) b (\x -> Four a x c d)
    | place < nodeSize a + nodeSize b + nodeSize c -> next (place - nodeSize a - nodeSize b) c (\x -> Four a b x d)
    | otherwise -> next (place - nodeSize a - nodeSize b - nodeSize c) d (Four a b c)
{-# INLINE focusDigit #-}

-- | The leaf at a position, which must be in the tree.
leafAt :: Int -> Tree a -> Node a
leafAt !place tree = case tree of
  Deep size front middle back
    | place < digitSize front -> inDigit place front
    | place < size - digitSize back -> leafAt (place - digitSize front) middle
    | otherwise -> inDigit (place - size + digitSize back) back
  Single a -> inNode place a
  Nil -> errorWithoutStackTrace "leafAt: empty tree"
  where
    inDigit at digit = focusDigit at digit (\inner a _ -> inNode inner a)
    inNode :: Int -> Node a -> Node a
    inNode !at (Node2 _ a b) = if at < nodeSize a then inNode at a else inNode (at - nodeSize a) b
    inNode at (Node3 size a b c)
      | at < nodeSize a = inNode at a
      | at < size - nodeSize c = inNode (at - nodeSize a) b
      | otherwise = inNode (at - size + nodeSize c) c
    inNode _ leaf = leaf

-- | Replaces the leaf at a position, which must be in the tree, given its element.
changeLeaf :: (a -> Node a) -> Int -> Tree a -> Tree a
changeLeaf change !place tree = case tree of
  Deep size front middle back
    | place < digitSize front -> Deep size (inDigit place front) middle back
    | place < size - digitSize back -> let !changed = changeLeaf change (place - digitSize front) middle
        in Deep size front changed back
    | otherwise -> Deep size front middle (inDigit (place - size + digitSize back) back)
  Single a -> Single (inNode place a)
  Nil -> Nil
  where
    inDigit at digit = focusDigit at digit (\inner a replace -> replace (inNode inner a))
    inNode !_ (Leaf x) = change x
    inNode at (Node2 size a b) =
      if at < nodeSize a then Node2 size (inNode at a) b else Node2 size a (inNode (at - nodeSize a) b)
    inNode at (Node3 size a b c)
      | at < nodeSize a = Node3 size (inNode at a) b c
      | at < size - nodeSize c = Node3 size a (inNode (at - nodeSize a) b) c
      | otherwise = Node3 size a b (inNode (at - size + nodeSize c) c)

-- | A number of copies of a node, which share their structure.
replicateNode :: Int -> Node a -> Tree a
replicateNode count a
  | count <= 8 = iterate (pushFront a) Nil !! count
  | otherwise = iterate (pushFront a) core !! spare
  where
    (triples, spare) = (count - 2) `quotRem` 3
    core = Deep ((count - spare) * nodeSize a) (One a) (replicateNode triples (node3 a a a)) (One a)

-- | Between the two end digits, the elements go in three at a time.
listTree :: [a] -> Tree a
listTree [] = Nil
listTree [x] = Single (Leaf x)
listTree (first : second : others) = go Nil second others
  where
    go !middle a (b : c : d : rest) = go (pushBack middle (Node3 3 (Leaf a) (Leaf b) (Leaf c))) d rest
    go middle a rest =
      foldl pushBack (Deep (treeSize middle + 2) (One (Leaf first)) middle (One (Leaf a))) (map Leaf rest)

mirrorTree :: Tree a -> Tree a
mirrorTree Nil = Nil
mirrorTree (Single a) = Single (mirrorNode a)
mirrorTree (Deep size front middle back) = Deep size (inDigit back) (mirrorTree middle) (inDigit front)
  where
    inDigit (One a) = One (mirrorNode a)
    inDigit (Two a b) = Two (mirrorNode b) (mirrorNode a)
    inDigit (Three a b c) = Three (mirrorNode c) (mirrorNode b) (mirrorNode a)
    inDigit (Four a b c d) = Four (mirrorNode d) (mirrorNode c) (mirrorNode b) (mirrorNode a)

mirrorNode :: Node a -> Node a
mirrorNode (Node2 size a b) = Node2 size (mirrorNode b) (mirrorNode a)
mirrorNode (Node3 size a b c) = Node3 size (mirrorNode c) (mirrorNode b) (mirrorNode a)
mirrorNode leaf = leaf

-- | Gives each element to a function, after its position.
numberTree :: (Int -> a -> b) -> Tree a -> Tree b
numberTree f = inTree 0
  where
    inTree !_ Nil = Nil
    inTree at (Single a) = Single (inNode at a)
    inTree at (Deep size front middle back) =
      Deep size (inDigit at front) (inTree (at + digitSize front) middle) (inDigit (at + size - digitSize back) back)
    inDigit !at (One a) = One (inNode at a)
    inDigit at (Two a b) = Two (inNode at a) (inNode (at + nodeSize a) b)
    inDigit at (Three a b c) =
      let !second = at + nodeSize a in Three (inNode at a) (inNode second b) (inNode (second + nodeSize b) c)
    inDigit at (Four a b c d) =
      let { !second = at + nodeSize a; !third = second + nodeSize b }
       in Four (inNode at a) (inNode second b) (inNode third c) (inNode (third + nodeSize c) d)
    inNode !at (Leaf x) = Leaf (f at x)
    inNode at (Node2 size a b) = Node2 size (inNode at a) (inNode (at + nodeSize a) b)
    inNode at (Node3 size a b c) =
      Node3 size (inNode at a) (inNode (at + nodeSize a) b) (inNode (at + size - nodeSize c) c)

-- | The first position whose element passes a test.
findInTree :: (a -> Bool) -> Tree a -> Maybe Int
findInTree wanted = inTree 0
  where
    inTree !_ Nil = Nothing
    inTree at (Single a) = inNode at a
    inTree at (Deep size front middle back) =
      inDigit at front <|> inTree (at + digitSize front) middle <|> inDigit (at + size - digitSize back) back
    inDigit at = inNodes at . digitNodes
    inNodes !_ [] = Nothing
    inNodes at (a : rest) = inNode at a <|> inNodes (at + nodeSize a) rest
    inNode !at (Leaf x) = if wanted x then Just at else Nothing
    inNode at (Node2 _ a b) = inNode at a <|> inNode (at + nodeSize a) b
    inNode at (Node3 size a b c) = inNode at a <|> inNode (at + nodeSize a) b <|> inNode (at + size - nodeSize c) c

-- | A left fold. The first argument applies a step to what came before, lazily or strictly.
foldTreeBy :: (forall x. (r -> x -> r) -> r -> x -> r) -> (r -> a -> r) -> r -> Tree a -> r
foldTreeBy apply f = inTree
  where
    inTree before Nil = before
    inTree before (Single a) = inNode before a
    inTree before (Deep _ front middle back) = apply inDigit (apply inTree (inDigit before front) middle) back
    inDigit before digit = foldl (apply inNode) before (digitNodes digit)
    inNode before (Leaf x) = apply f before x
    inNode before (Node2 _ a b) = apply inNode (inNode before a) b
    inNode before (Node3 _ a b c) = apply inNode (apply inNode (inNode before a) b) c
{-# INLINE foldTreeBy #-}
