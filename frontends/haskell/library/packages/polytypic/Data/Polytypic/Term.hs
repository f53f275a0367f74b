-- | Values as terms with variables: unification, matching and rewriting.
module Data.Polytypic.Term
  ( VarCheck (..), Subst, bindings, appSubst, unify, match, Rule (..), rewriteStep, rewrite
  ) where

import Control.Applicative (asum, (<|>))
import Control.Monad (foldM, guard)
import Control.Monad.Trans.State (runState, state)
import qualified Data.IntMap as IntMap
import Data.Polytypic.Base
import Data.Polytypic.Crush
import Data.Polytypic.Regular
import Data.Polytypic.Zip

infix 0 :->

-- | Terms, some of which are numbered variables.
class VarCheck t where
  varCheck :: t -> Maybe Int

-- | What some variables stand for.
newtype Subst t = Subst (IntMap.IntMap t)

-- | In the order of the variables.
bindings :: Subst t -> [(Int, t)]
bindings (Subst bound) = IntMap.toList bound

-- | Replaces the variables all at once.
appSubst :: (Regular d, VarCheck (d a)) => Subst (d a) -> d a -> d a
appSubst subst@(Subst bound) term = case varCheck term of
  Just variable -> IntMap.findWithDefault term variable bound
  Nothing -> mapChildren (appSubst subst) term

-- | The children of two terms in pairs, if the terms differ in nothing else.
childPairs :: (Regular d, Eq a) => d a -> d a -> Maybe [(d a, d a)]
childPairs x y = zip (children x) (children y) <$ guard (fequal (==) (\_ _ -> True) (out x) (out y))

-- | The most general substitution that makes two terms equal. No variable stands for a term that holds it.
unify :: (Regular d, Eq a, VarCheck (d a)) => d a -> d a -> Maybe (Subst (d a))
unify left right = resolved <$> equate IntMap.empty (left, right)
  where
    -- A bound term may hold bound variables until the end, when a lazy knot replaces them.
    resolved bound = let subst = Subst (IntMap.map (appSubst subst) bound) in subst
    follow bound term = maybe term (follow bound) (varCheck term >>= (`IntMap.lookup` bound))
    equate bound (one, other) = case (varCheck x, varCheck y) of
      (Just v, Just w) | v == w -> Just bound
      (Just v, _) -> bind v y
      (_, Just w) -> bind w x
      _ -> foldM equate bound =<< childPairs x y
      where
        (x, y) = (follow bound one, follow bound other)
        bind variable term = IntMap.insert variable term bound <$ guard (not (occurs variable term))
        occurs variable term = case follow bound term of
          found -> maybe (any (occurs variable) (children found)) (== variable) (varCheck found)

-- | The substitution that turns a pattern into a term, whose own variables stay as they are.
match :: (Regular d, Eq a, VarCheck (d a)) => d a -> d a -> Maybe (Subst (d a))
match general specific = Subst <$> extend IntMap.empty (general, specific)
  where
    extend bound (shape, term) = case varCheck shape of
      Nothing -> foldM extend bound =<< childPairs shape term
      Just variable -> case IntMap.lookup variable bound of
        Just earlier -> bound <$ guard (peq earlier term)
        Nothing -> Just (IntMap.insert variable term bound)

data Rule t = t :-> t

atRoot :: (Regular d, Eq a, VarCheck (d a)) => [Rule (d a)] -> d a -> Maybe (d a)
atRoot rules term = asum [(`appSubst` right) <$> match left term | left :-> right <- rules]

-- | Applies the first rule that fits the leftmost of the outermost places that any fits.
rewriteStep :: (Regular d, Eq a, VarCheck (d a)) => [Rule (d a)] -> d a -> Maybe (d a)
rewriteStep rules term = atRoot rules term <|> (inn layer <$ guard changed)
  where
    (layer, changed) = runState (fmap2M pure (state . once) (out term)) False
    once child False | Just rewritten <- rewriteStep rules child = (rewritten, True)
    once child done = (child, done)

-- | Takes steps until no rule fits.
rewrite :: (Regular d, Eq a, VarCheck (d a)) => [Rule (d a)] -> d a -> d a
rewrite rules term = maybe term (rewrite rules) (rewriteStep rules term)
