{-# LANGUAGE LambdaCase #-}

-- | From a term to its wiring, by evaluation.
--
-- The term is applied to a wire. Its functions, pairs and known injections disappear, and what only the guest can do
-- is written down as a step, which makes a new wire. The type checker foresees which classes this uses, in
-- @terms/staging/needs.rs@; the two must agree.
module Control.GArrow.Normalise (wiringOf) where

import Control.GArrow.Wiring
import Control.Monad (when, (>=>))
import Control.Monad.Trans.State.Strict
import Data.Containers.ListUtils (nubOrd)
import Data.Foldable (toList)
import Data.List (isPrefixOf)
import qualified Data.Map as Map
import qualified Data.Set as Set
import Language.HetMet.Code

data Progress = Progress
  { sources :: !Int
  , -- | Those of the innermost block with the wires that they make, the latest first.
    steps :: [(Wire, Usage)]
  , -- | What the enclosing branches have found wires to be.
    facts :: Map.Map Wire (Side, Value)
  , units :: !Units
  }

type Normaliser = State Progress

wiringOf :: Term -> Wiring
wiringOf term = flip evalState (Progress 0 [] Map.empty Set.empty) $ do
  input <- fresh
  fedFrom (Single input) =<< block (evaluate term [OnWire input])

notFirstOrder :: String -> a
notFirstOrder what = errorWithoutStackTrace ("flatten: the code is not first-order: it has " ++ what)

fresh :: Normaliser Wire
fresh = state (\progress -> ([sources progress], progress {sources = sources progress + 1}))

step :: Bundle Wire -> Wiring -> Normaliser Wire
step input moves = do
  output <- fresh
  output <$ modify' (\progress -> progress {steps = (output, Usage input moves) : steps progress})

markUnit :: Wire -> Normaliser ()
markUnit wire = modify' (\progress -> progress {units = Set.insert wire (units progress)})

fedFrom :: Bundle Wire -> Usage -> Normaliser Wiring
fedFrom inputs usage = gets (\progress -> feed (units progress) inputs usage)

-- | Wires up the steps that some code makes on the way to its result. What it learns in a branch ends with it.
block :: Normaliser Value -> Normaliser Usage
block code = do
  outer <- get
  put outer {steps = []}
  result <- wires =<< code
  inner <- get
  put inner {steps = steps outer, facts = facts outer}
  pure (foldl' (flip (precede (units inner))) (Usage result []) (steps inner))

-- | The arguments go down with the term, so a choice between functions becomes one between their results.
evaluate :: Term -> [Value] -> Normaliser Value
evaluate term arguments = case (term, arguments) of
  (Known value, _) -> apply value arguments
  (Apply function argument, _) -> evaluate argument [] >>= \value -> evaluate function (value : arguments)
  (Lambda body, value : rest) -> evaluate (body (Known value)) rest
  (Host label function, _ : _) -> do
    input <- mapM wires arguments
    Waiting term arguments . Just <$> step (row input) [Primitive label (length arguments) function]
  (Operation operation, _) | Just result <- operate operation arguments -> result
  (Unsupported what, _) -> notFirstOrder what
  _ -> pure (Waiting term arguments Nothing)

apply :: Value -> [Value] -> Normaliser Value
apply value [] = pure value
apply (Waiting term earlier _) arguments = evaluate term (earlier ++ arguments)
apply _ _ = notFirstOrder "a call of a function that is an input or a result"

-- | 'Nothing' if there are too few operands.
operate :: Operation -> [Value] -> Maybe (Normaliser Value)
operate operation operands = case (operation, operands) of
  (MakeUnit, _) -> Just (pure Unit)
  (MakePair, [first, second]) -> Just (pure (Pair first second))
  (MakeLeft, [payload]) -> Just (pure (Injected LeftSide payload))
  (MakeRight, [payload]) -> Just (pure (Injected RightSide payload))
  (TakeFirst, pair : rest) -> Just (project LeftSide pair >>= (`apply` rest))
  (TakeSecond, pair : rest) -> Just (project RightSide pair >>= (`apply` rest))
  (TakeUnit, [unit]) -> Just (Unit <$ (mapM_ markUnit =<< wires unit))
  (OnEither, subject : left : right : rest) -> Just (branch False subject (arm left right rest))
  (OnBool, subject : yes : no : rest) -> Just (branch True subject (arm yes no rest))
  (Feedback, body : rest) -> Just (feedback body >>= (`apply` rest))
  (UseArrow, Waiting (Host _ own) _ Nothing : input : rest) ->
    Just (wires input >>= (`step` [Own own]) >>= (`apply` rest) . OnWire)
  (UseArrow, _ : _ : _) -> Just (notFirstOrder "an `arrow` of something other than `%%e`")
  _ -> Nothing
  where
    arm left right rest side payload = apply (pick side left right) (payload : rest)

pick :: Side -> a -> a -> a
pick LeftSide left _ = left
pick RightSide _ right = right

project :: Side -> Value -> Normaliser Value
project side (Pair first second) = pure (pick side first second)
project side pair = OnWire . (`part` side) <$> onlyWire pair

branch :: Bool -> Value -> (Side -> Value -> Normaliser Value) -> Normaliser Value
branch _ (Injected side payload) arm = arm side payload
branch isBool value arm = do
  subject <- onlyWire value
  maybe (OnWire <$> choose subject) (uncurry arm) =<< gets (Map.lookup subject . facts)
  where
    choose subject = do
      payload <- fresh
      let assuming side = block $ do
            let own = part payload side
            when isBool (markUnit own)
            modify' (\progress -> progress {facts = Map.insert subject (side, OnWire own) (facts progress)})
            arm side (OnWire own)
      left <- assuming LeftSide
      right <- assuming RightSide
      let outer = context payload [left, right]
          fed side = fedFrom (Single (part payload side) :* outer)
      choice <- liftA2 Case (fed LeftSide left) (fed RightSide right)
      step (Single subject :* outer) ([First [Test] | isBool] ++ [choice])

feedback :: Value -> Normaliser Value
feedback body = do
  fedBack <- fresh
  usage <- block (apply body [OnWire fedBack])
  let outer = context fedBack [usage]
  inside <- fedFrom (outer :* Single fedBack) usage
  OnWire <$> step outer [Loop inside]

-- | The wires that some blocks take besides their own, each once and without those that are part of another.
context :: Wire -> [Usage] -> Bundle Wire
context own blocks = row [Single wire | wire <- used, filter (`isPrefixOf` wire) used == [wire]]
  where
    used = nubOrd [wire | Usage wanted _ <- blocks, wire <- toList wanted, not (own `isPrefixOf` wire)]

-- | The wires that carry a value, after any steps that make them.
wires :: Value -> Normaliser (Bundle Wire)
wires = \case
  OnWire wire -> pure (Single wire)
  Unit -> pure None
  Pair first second -> liftA2 (:*) (wires first) (wires second)
  Injected side payload -> wires payload >>= \input -> Single <$> step input [Inject side]
  Waiting _ _ (Just wire) -> pure (Single wire)
  Waiting (Host label constant) _ _ -> Single <$> step None [Constant label constant]
  Waiting {} -> notFirstOrder "a function where a value must be"

-- | For a value of a type that the guest takes apart, but whose parts are not known here.
onlyWire :: Value -> Normaliser Wire
onlyWire = wires >=> \case
  Single wire -> pure wire
  bundle -> step bundle []
