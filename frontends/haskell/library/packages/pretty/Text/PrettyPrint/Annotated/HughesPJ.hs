{-# LANGUAGE CPP #-}

-- | Documents whose parts can be annotated, with the ways of rendering them.
module Text.PrettyPrint.Annotated.HughesPJ
  (
#include "DocNames.inc"
  , AnnotDetails (..), annotate, Span (..), renderSpans, renderDecorated, renderDecoratedM, fullRenderAnn
  ) where

import Control.DeepSeq (NFData (..))
import Data.String (IsString (..))
import GHC.Generics (Generic)
import Text.PrettyPrint.Layout
import Text.PrettyPrint.Render

data Doc a = Doc (Layouts a) | Beside Bool (Doc a) (Doc a) | Above Bool (Doc a) (Doc a)
  deriving (Functor, Generic)

#define DOC (Doc a)
#define LAYOUTS Layouts a
#include "Doc.inc"

annotate :: a -> Doc a -> Doc a
annotate note doc = Doc (Piece AnnotStart 0 (continueLine False (beside False (layoutsOf doc) end)))
  where end = Piece (AnnotEnd note) 0 Blank

fullRenderAnn :: Mode -> Int -> Float -> (AnnotDetails a -> r -> r) -> r -> Doc a -> r
fullRenderAnn how page ribbons emit end = renderLayouts how page ribbons emit end . layoutsOf

-- | The text, and where each annotation starts (@Left@ with 'True') and ends.
events :: Doc a -> [Either (Bool, a) String]
events = fst . fullRenderAnn PageMode (lineLength style) (ribbonsPerLine style) step ([], [])
  where
    step (NoAnnot details _) ~(rest, open) = (Right (txtPrinter details "") : rest, open)
    step (AnnotEnd note) ~(rest, open) = (Left (False, note) : rest, note : open)
    step AnnotStart ~(rest, open) = ([Left (True, note) | note <- take 1 open] ++ rest, drop 1 open)

data Span a = Span {spanStart, spanLength :: !Int, spanAnnotation :: a}
  deriving (Eq, Show, Functor)

-- | The spans are in the order of their starts.
renderSpans :: Doc a -> (String, [Span a])
renderSpans doc = (concat [string | Right string <- found], fst (foldr step ([], []) (zip offsets found)))
  where
    found = events doc
    offsets = scanl (+) 0 (map (either (const 0) length) found)
    step (at, Left (False, _)) (spans, ends) = (spans, at : ends)
    step (at, Left (True, note)) (spans, end : ends) = (Span at (end - at) note : spans, ends)
    step _ later = later

renderDecorated :: (a -> String) -> (a -> String) -> Doc a -> String
renderDecorated start end = concatMap (decorate start end id) . events

renderDecoratedM :: Monad m => (a -> m r) -> (a -> m r) -> (String -> m r) -> m r -> Doc a -> m r
renderDecoratedM start end write finish = foldr ((>>) . decorate start end write) finish . events

decorate :: (a -> r) -> (a -> r) -> (String -> r) -> Either (Bool, a) String -> r
decorate start end = either (\(starts, note) -> if starts then start note else end note)
