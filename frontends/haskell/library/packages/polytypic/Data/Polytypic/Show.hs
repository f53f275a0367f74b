{-# LANGUAGE Polytypic #-}

-- | Values as text, in the manner of a derived 'Show'.
module Data.Polytypic.Show
  ( pshow, pshowsPrec, pshowsPrecWith, constructorName, constructorArity, constructorNames
  ) where

import Data.Char (isAlpha)
import Data.List (intersperse)
import Data.Polytypic.Base
import Data.Polytypic.Crush (flatten)
import Data.Polytypic.Regular

-- | Text for a place of some precedence.
type Shown = Int -> ShowS

constructorsOf :: forall d a. Regular d => d a -> [ConstructorInfo]
constructorsOf _ = case declared @d of Constructors infos -> infos

-- | Which of these constructors a layer is, and what its fields are.
polytypic chosen :: [ConstructorInfo] -> f Shown Shown -> (ConstructorInfo, [Shown]) = \candidates layer -> case f of
  g + h -> case (candidates, layer) of
    (first : _ : _, Left x) -> chosen [first] x
    (_ : rest@(_ : _), Right y) -> chosen rest y
    _ -> only candidates layer
  _ -> only candidates layer

only :: Bifunctor f => [ConstructorInfo] -> f Shown Shown -> (ConstructorInfo, [Shown])
only candidates layer = (info, if infoArity info == 0 then [] else fields (infoArity info) layer)
  where
    info = head candidates

-- | A layer as so many fields. Any further pairs are the last field's own.
polytypic fields :: Int -> f Shown Shown -> [Shown] = \count layer -> case f of
  g * h -> if count > 1 then field (fst layer) : fields (count - 1) (snd layer) else [field layer]
  _ -> [field layer]

polytypic field :: f Shown Shown -> Shown = case f of
  g + h -> either (prefix "Left" . pure . field) (prefix "Right" . pure . field)
  g * h -> \(x, y) -> enclosed "(" ")" [field x, field y]
  Empty -> flip showsPrec
  Par -> id
  Rec -> id
  d @ g -> shown field
  Const t -> flip showsPrec

shown :: Regular d => (a -> Shown) -> d a -> Shown
shown element value
  | constructorNames value == ["[]", ":"] = enclosed "[" "]" (map element (flatten value))
  | otherwise = uncurry constructed (chosen (constructorsOf value) (fmap2 element (shown element) (out value)))

constructed :: ConstructorInfo -> [Shown] -> Shown
constructed ConstructorInfo {infoName = name, infoIsInfix, infoPrecedence, infoLabels} parts = case parts of
  _ | take 1 name == "(" -> enclosed "(" ")" parts
  [left, right] | infoIsInfix -> \outer ->
    showParen (outer > infoPrecedence) $
      left (infoPrecedence + 1) . showString (" " ++ asOperator ++ " ") . right (infoPrecedence + 1)
  _ | null infoLabels -> prefix (asVariable name) parts
  _ -> \outer ->
    showParen (outer > 10) $
      showString (asVariable name ++ " {") . separated ", " (zipWith labelled infoLabels parts) . showChar '}'
  where
    asOperator = if isWord name then "`" ++ name ++ "`" else name
    labelled label part = showString (asVariable label ++ " = ") . part 0

isWord :: String -> Bool
isWord = all (\c -> isAlpha c || c == '_') . take 1

asVariable :: String -> String
asVariable name = if isWord name then name else "(" ++ name ++ ")"

prefix :: String -> [Shown] -> Shown
prefix name parts outer =
  showParen (outer > 10 && not (null parts)) (separated " " (showString name : map ($ 11) parts))

enclosed :: String -> String -> [Shown] -> Shown
enclosed open close parts _ = showString open . separated "," (map ($ 0) parts) . showString close

separated :: String -> [ShowS] -> ShowS
separated separator = foldr (.) id . intersperse (showString separator)

pshow :: (Regular d, Show a) => d a -> String
pshow value = pshowsPrec 0 value ""

pshowsPrec :: (Regular d, Show a) => Int -> d a -> ShowS
pshowsPrec = pshowsPrecWith showsPrec

pshowsPrecWith :: Regular d => (Int -> a -> ShowS) -> Int -> d a -> ShowS
pshowsPrecWith element = flip (shown (flip element))

constructorOf :: Regular d => d a -> ConstructorInfo
constructorOf value = fst (chosen (constructorsOf value) (fmap2 blank blank (out value)))
  where
    blank :: x -> Shown
    blank _ _ = id

constructorName :: Regular d => d a -> String
constructorName = infoName . constructorOf

constructorArity :: Regular d => d a -> Int
constructorArity = infoArity . constructorOf

-- | All the constructors of the argument's type. The argument is not evaluated.
constructorNames :: Regular d => d a -> [String]
constructorNames = map infoName . constructorsOf
