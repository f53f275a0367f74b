{-# LANGUAGE LambdaCase #-}

-- | Untyped programs of a generalised arrow, and the plumbing that takes values to where they are used.
--
-- A block is wired backwards from its result. Each use of a wire has a place of its own in a 'Bundle', and the uses
-- meet only at the step that makes the wire. So that step alone copies, drops or swaps, and only if it must.
module Control.GArrow.Wiring
  ( Wiring, Move (..), Bundle (..), row, Usage (..), Units, part, precede, feed
  ) where

import Data.Foldable (toList)
import Data.List (delete, elemIndex, findIndex, isPrefixOf, mapAccumL, partition)
import Data.Maybe (fromMaybe)
import qualified Data.Set as Set
import Language.HetMet.Code (Side (..), Wire)

infixr 5 :*, +>

-- | One move after another.
type Wiring = [Move]

-- | The methods of the classes, and an arrow of the guest's own.
data Move
  = First Wiring
  | Second Wiring
  | CancelLeft
  | CancelRight
  | UncancelLeft
  | UncancelRight
  | Assoc
  | Unassoc
  | Drop
  | Copy
  | Swap
  | Loop Wiring
  | Inject Side
  | Case Wiring Wiring
  | Test
  | forall a. Constant String a
  | -- | With its number of arguments.
    forall a. Primitive String Int a
  | forall a. Own a

-- | Wires in nested pairs.
data Bundle a = None | Single a | Bundle a :* Bundle a
  deriving (Eq, Functor, Foldable, Traversable)

-- | The wires that some code takes, and what it does with them.
data Usage = Usage (Bundle Wire) Wiring

-- | The wires that are known to carry @()@.
type Units = Set.Set Wire

row :: [Bundle a] -> Bundle a
row [] = None
row bundles = foldr1 (:*) bundles

part :: Wire -> Side -> Wire
part wire side = wire ++ [fromEnum side]

-- | Composes, without the moves that undo each other where the two meet.
(+>) :: Wiring -> Wiring -> Wiring
before +> after = foldr prepend after before
  where
    prepend move rest = case (move, rest) of
      (First [], _) -> rest
      (Second [], _) -> rest
      (First one, First other : more) -> prepend (First (one +> other)) more
      (Second one, Second other : more) -> prepend (Second (one +> other)) more
      (UncancelRight, First inner : CancelRight : more) -> inner +> more
      (UncancelRight, CancelRight : more) -> more
      (CancelRight, UncancelRight : more) -> more
      (UncancelLeft, CancelLeft : more) -> more
      (CancelLeft, UncancelLeft : more) -> more
      (Assoc, Unassoc : more) -> more
      (Unassoc, Assoc : more) -> more
      _ -> move : rest

beside :: (Wiring, Bundle a) -> (Wiring, Bundle a) -> (Wiring, Bundle a)
beside (left, lefts) (right, rights) = ([First left, Second right] +> [], lefts :* rights)

-- | From one arrangement of distinct places to another. It swaps only if their order differs.
route :: Bundle Int -> Bundle Int -> Wiring
route from to | from == to = []
route (a :* b) (c :* d) | toList a == toList c = [First (route a c), Second (route b d)] +> []
route from to = [UncancelRight] +> unnest from +> permute (toList from) (toList to) +> nest to +> [CancelRight]

-- | From @bundle ** rest@ to @a ** (b ** .. rest)@, and back.
unnest, nest :: Bundle a -> Wiring
unnest = \case
  None -> [CancelLeft]
  Single _ -> []
  left :* right -> [Assoc, Second (unnest right)] +> unnest left
nest = \case
  None -> [UncancelLeft]
  Single _ -> []
  left :* right -> nest left +> [Second (nest right), Unassoc] +> []

permute :: [Int] -> [Int] -> Wiring
permute _ [] = []
permute from (next : later) = toFront (fromMaybe 0 (elemIndex next from)) +> [Second rest] +> []
  where
    rest = permute (delete next from) later
    toFront :: Int -> Wiring
    toFront 0 = []
    toFront index = [Second (toFront (index - 1))] +> [Unassoc, First [Swap], Assoc]

hasUnitWithin :: Units -> Wire -> Bool
hasUnitWithin units wire = any (wire `isPrefixOf`) (Set.lookupGE wire units)

-- | From a wire to its uses, which are places that take it or a part of it.
spread :: Units -> Wire -> [(Int, Wire)] -> (Wiring, Bundle Int)
spread units wire uses = case (findIndex ((== wire) . snd) uses, uses) of
  (Just _, [(place, _)]) -> ([], Single place)
  (Just whole, _) ->
    let (earlier, later) = splitAt (max 1 whole) uses
        (moves, places) = spread units wire earlier `beside` spread units wire later
     in (Copy : moves, places)
  (Nothing, []) | wire `Set.member` units -> ([], None)
  (Nothing, []) | not (hasUnitWithin units wire) -> ([Drop], None)
  _ ->
    let (lefts, rights) = partition (isPrefixOf (part wire LeftSide) . snd) uses
     in spread units (part wire LeftSide) lefts `beside` spread units (part wire RightSide) rights

numbered :: Bundle a -> Bundle (Int, a)
numbered = snd . mapAccumL (\place wire -> (place + 1, (place, wire))) 0

-- | Puts a step before some code. It stands where its output is first used, or is left out if that is nowhere.
precede :: Units -> (Wire, Usage) -> Usage -> Usage
precede units step@(output, _) code@(Usage wanted rest) = case narrowest wanted of
  Just (Usage input moves) -> Usage input (moves +> rest)
  Nothing | hasUnitWithin units output, Usage input moves <- supply units step wanted -> Usage input (moves +> rest)
  Nothing -> code
  where
    -- Only the smallest bundle that has all the uses is rearranged.
    narrowest bundle = case bundle of
      Single wire | output `isPrefixOf` wire -> Just (supply units step bundle)
      left :* right -> case (narrowest left, narrowest right) of
        (Nothing, Nothing) -> Nothing
        (Just ~(Usage input moves), Nothing) -> Just (Usage (input :* right) [First moves])
        (Nothing, Just ~(Usage input moves)) -> Just (Usage (left :* input) [Second moves])
        _ -> Just (supply units step bundle)
      _ -> Nothing

-- | Makes a bundle from the input of a step, and the bundle's other wires.
supply :: Units -> (Wire, Usage) -> Bundle Wire -> Usage
supply units (output, Usage input step) wanted =
  Usage (around snd input) (inside (step +> moves) +> route (around fst places) (fst <$> uses))
  where
    uses = numbered wanted
    isOwn = isPrefixOf output . snd
    (before, others) = if any isOwn uses then break isOwn (toList uses) else ([], toList uses)
    (own, after) = partition isOwn others
    (moves, places) = spread units output own
    around :: ((Int, Wire) -> a) -> Bundle a -> Bundle a
    around pick middle = row (passing before ++ [middle] ++ passing after)
      where
        passing some = [row (map (Single . pick) some) | not (null some)]
    inside = within before Second . within after First
    within passing side inner = if null passing then inner else [side inner]

-- | Supplies the wires of some code from these sources, which have them all.
feed :: Units -> Bundle Wire -> Usage -> Wiring
feed units sources (Usage wanted rest) = moves +> route places (fst <$> uses) +> rest
  where
    uses = numbered wanted
    (moves, places) = from sources
    from = \case
      None -> ([], None)
      Single wire -> spread units wire (filter (isPrefixOf wire . snd) (toList uses))
      left :* right -> from left `beside` from right
