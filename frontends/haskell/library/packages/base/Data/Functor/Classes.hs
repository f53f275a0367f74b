-- | 'Eq', 'Ord', 'Read' and 'Show' for type constructors of one and two parameters.
module Data.Functor.Classes
  ( Eq1 (..), eq1, Ord1 (..), compare1, Show1 (..), showsPrec1
  , Read1 (..), readsPrec1, readPrec1, liftReadListDefault, liftReadListPrecDefault
  , Eq2 (..), eq2, Ord2 (..), compare2, Show2 (..), showsPrec2
  , Read2 (..), readsPrec2, readPrec2, liftReadList2Default, liftReadListPrec2Default
  , readsData, readData, readsUnaryWith, readUnaryWith, readsBinaryWith, readBinaryWith
  , showsUnaryWith, showsBinaryWith, readsUnary, readsUnary1, readsBinary1, showsUnary, showsUnary1, showsBinary1
  ) where

import Data.Complex
import Data.Functor.Const
import Data.Functor.Identity
import Data.Ord
import Data.Proxy
import Data.Tuple
import Hsc.Pure
import Hsc.Read
import Hsc.Read.Lexer (Lexeme (Ident, Symbol))
import Hsc.Read.Prec

class Eq1 f where
  liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool

class Eq1 f => Ord1 f where
  liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one several = showListWith (liftShowsPrec one several 0)

class Read1 f where
  liftReadsPrec :: (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (f a)
  liftReadList :: (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
  liftReadPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec (f a)
  liftReadListPrec :: ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
  liftReadsPrec one several = readPrec_to_S (withPrecs liftReadPrec one several)
  liftReadList one several = readPrec_to_S (withPrecs liftReadListPrecDefault one several) 0
  liftReadPrec one several = readS_to_Prec (withReadS liftReadsPrec one several)
  liftReadListPrec one several = readS_to_Prec (const (withReadS liftReadList one several))
  {-# MINIMAL liftReadsPrec | liftReadPrec #-}

class Eq2 f where
  liftEq2 :: (a -> b -> Bool) -> (c -> d -> Bool) -> f a c -> f b d -> Bool

class Eq2 f => Ord2 f where
  liftCompare2 :: (a -> b -> Ordering) -> (c -> d -> Ordering) -> f a c -> f b d -> Ordering

class Show2 f where
  liftShowsPrec2
    :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> Int -> f a b -> ShowS
  liftShowList2 :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> (Int -> b -> ShowS) -> ([b] -> ShowS) -> [f a b] -> ShowS
  liftShowList2 a as b bs = showListWith (liftShowsPrec2 a as b bs 0)

class Read2 f where
  liftReadsPrec2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> Int -> ReadS (f a b)
  liftReadList2 :: (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
  liftReadPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec (f a b)
  liftReadListPrec2 :: ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
  liftReadsPrec2 a as b bs = readPrec_to_S (withPrecs (withPrecs liftReadPrec2 a as) b bs)
  liftReadList2 a as b bs = readPrec_to_S (withPrecs (withPrecs liftReadListPrec2Default a as) b bs) 0
  liftReadPrec2 a as b bs = readS_to_Prec (withReadS (withReadS liftReadsPrec2 a as) b bs)
  liftReadListPrec2 a as b bs = readS_to_Prec (const (withReadS (withReadS liftReadList2 a as) b bs))
  {-# MINIMAL liftReadsPrec2 | liftReadPrec2 #-}

withPrecs :: (ReadPrec a -> ReadPrec [a] -> r) -> (Int -> ReadS a) -> ReadS [a] -> r
withPrecs use one several = use (readS_to_Prec one) (readS_to_Prec (const several))

withReadS :: ((Int -> ReadS a) -> ReadS [a] -> r) -> ReadPrec a -> ReadPrec [a] -> r
withReadS use one several = use (readPrec_to_S one) (readPrec_to_S several 0)

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

readsPrec1 :: (Read1 f, Read a) => Int -> ReadS (f a)
readsPrec1 = liftReadsPrec readsPrec readList

readPrec1 :: (Read1 f, Read a) => ReadPrec (f a)
readPrec1 = liftReadPrec readPrec readListPrec

liftReadListDefault :: Read1 f => (Int -> ReadS a) -> ReadS [a] -> ReadS [f a]
liftReadListDefault one several = readPrec_to_S (withPrecs liftReadListPrec one several) 0

liftReadListPrecDefault :: Read1 f => ReadPrec a -> ReadPrec [a] -> ReadPrec [f a]
liftReadListPrecDefault one several = listOf (liftReadPrec one several)

eq2 :: (Eq2 f, Eq a, Eq b) => f a b -> f a b -> Bool
eq2 = liftEq2 (==) (==)

compare2 :: (Ord2 f, Ord a, Ord b) => f a b -> f a b -> Ordering
compare2 = liftCompare2 compare compare

showsPrec2 :: (Show2 f, Show a, Show b) => Int -> f a b -> ShowS
showsPrec2 = liftShowsPrec2 showsPrec showList showsPrec showList

readsPrec2 :: (Read2 f, Read a, Read b) => Int -> ReadS (f a b)
readsPrec2 = liftReadsPrec2 readsPrec readList readsPrec readList

readPrec2 :: (Read2 f, Read a, Read b) => ReadPrec (f a b)
readPrec2 = liftReadPrec2 readPrec readListPrec readPrec readListPrec

liftReadList2Default :: Read2 f => (Int -> ReadS a) -> ReadS [a] -> (Int -> ReadS b) -> ReadS [b] -> ReadS [f a b]
liftReadList2Default a as b bs = readPrec_to_S (withPrecs (withPrecs liftReadListPrec2 a as) b bs) 0

liftReadListPrec2Default :: Read2 f => ReadPrec a -> ReadPrec [a] -> ReadPrec b -> ReadPrec [b] -> ReadPrec [f a b]
liftReadListPrec2Default a as b bs = listOf (liftReadPrec2 a as b bs)

readsData :: (String -> ReadS a) -> Int -> ReadS a
readsData afterName precedence = readParen (precedence > 10) (concatMap (uncurry afterName) . lex)

readData :: ReadPrec a -> ReadPrec a
readData = parens . prec 10

readsUnaryWith :: (Int -> ReadS a) -> String -> (a -> t) -> String -> ReadS t
readsUnaryWith field name construct found text = [(construct x, rest) | found == name, (x, rest) <- field 11 text]

readsBinaryWith :: (Int -> ReadS a) -> (Int -> ReadS b) -> String -> (a -> b -> t) -> String -> ReadS t
readsBinaryWith first second name construct found text =
  [(f y, rest) | (f, middle) <- readsUnaryWith first name construct found text, (y, rest) <- second 11 middle]

readUnaryWith :: ReadPrec a -> String -> (a -> t) -> ReadPrec t
readUnaryWith field name construct = expectP (Ident name) >> construct <$> step field

readBinaryWith :: ReadPrec a -> ReadPrec b -> String -> (a -> b -> t) -> ReadPrec t
readBinaryWith first second name construct = readUnaryWith first name construct <*> step second

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith field name precedence x = showParen (precedence > 10) (showString name . showSpace . field 11 x)

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith first second name precedence x y =
  showParen (precedence > 10) (showsUnaryWith first name 0 x . showSpace . second 11 y)

readsUnary :: Read a => String -> (a -> t) -> String -> ReadS t
readsUnary = readsUnaryWith readsPrec

readsUnary1 :: (Read1 f, Read a) => String -> (f a -> t) -> String -> ReadS t
readsUnary1 = readsUnaryWith readsPrec1

readsBinary1 :: (Read1 f, Read1 g, Read a) => String -> (f a -> g a -> t) -> String -> ReadS t
readsBinary1 = readsBinaryWith readsPrec1 readsPrec1

showsUnary :: Show a => String -> Int -> a -> ShowS
showsUnary = showsUnaryWith showsPrec

showsUnary1 :: (Show1 f, Show a) => String -> Int -> f a -> ShowS
showsUnary1 = showsUnaryWith showsPrec1

showsBinary1 :: (Show1 f, Show1 g, Show a) => String -> Int -> f a -> g a -> ShowS
showsBinary1 = showsBinaryWith showsPrec1 showsPrec1

showsInfix :: Int -> String -> Int -> ShowS -> ShowS -> ShowS
showsInfix level operator precedence left right = showParen (precedence > level) (left . showString operator . right)

readInfix :: Int -> String -> (a -> b -> t) -> ReadPrec a -> ReadPrec b -> ReadPrec t
readInfix level operator construct left right =
  parens (prec level (construct <$> step left <* expectP (Symbol operator) <*> step right))

instance Eq1 [] where
  liftEq same (x : xs) (y : ys) = same x y && liftEq same xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Show1 [] where liftShowsPrec _ several _ = several
instance Read1 [] where liftReadPrec _ several = several

-- | For a type whose values compare as their lists of elements do.
eqElements :: Foldable f => (a -> b -> Bool) -> f a -> f b -> Bool
eqElements same xs ys = liftEq same (toList xs) (toList ys)

compareElements :: Foldable f => (a -> b -> Ordering) -> f a -> f b -> Ordering
compareElements order xs ys = liftCompare order (toList xs) (toList ys)

instance Eq1 Maybe where liftEq = eqElements
instance Eq1 NonEmpty where liftEq = eqElements
instance Eq1 Identity where liftEq = eqElements
instance Eq1 Solo where liftEq = eqElements
instance Eq1 Down where liftEq = eqElements
instance Eq1 Proxy where liftEq = eqElements
instance Eq1 Complex where liftEq = eqElements

instance Ord1 Maybe where liftCompare = compareElements
instance Ord1 NonEmpty where liftCompare = compareElements
instance Ord1 Identity where liftCompare = compareElements
instance Ord1 Solo where liftCompare = compareElements
instance Ord1 Down where liftCompare order (Down x) (Down y) = compare EQ (order x y)
instance Ord1 Proxy where liftCompare = compareElements

instance Show1 Maybe where liftShowsPrec one _ d = maybe (showString "Nothing") (showsUnaryWith one "Just" d)
instance Show1 NonEmpty where liftShowsPrec one several d (x :| xs) = showsInfix 5 " :| " d (one 6 x) (several xs)
instance Show1 Identity where liftShowsPrec one _ d = showsUnaryWith one "Identity" d . runIdentity
instance Show1 Solo where liftShowsPrec one _ d = showsUnaryWith one "MkSolo" d . getSolo
instance Show1 Down where liftShowsPrec one _ d = showsUnaryWith one "Down" d . getDown
instance Show1 Proxy where liftShowsPrec _ _ _ _ = showString "Proxy"
instance Show1 Complex where liftShowsPrec one _ d (x :+ y) = showsInfix 6 " :+ " d (one 7 x) (one 7 y)

instance Read1 Maybe where
  liftReadPrec one _ = parens (Nothing <$ expectP (Ident "Nothing")) +++ readData (readUnaryWith one "Just" Just)

instance Read1 NonEmpty where liftReadPrec = readInfix 5 ":|" (:|)
instance Read1 Identity where liftReadPrec one _ = readData (readUnaryWith one "Identity" Identity)
instance Read1 Solo where liftReadPrec one _ = readData (readUnaryWith one "MkSolo" MkSolo)
instance Read1 Down where liftReadPrec one _ = readData (readUnaryWith one "Down" Down)
instance Read1 Proxy where liftReadPrec _ _ = readPrec
instance Read1 Complex where liftReadPrec one _ = readInfix 6 ":+" (:+) one one

instance Eq2 (,) where liftEq2 first second (a, c) (b, d) = first a b && second c d
instance Ord2 (,) where liftCompare2 first second (a, c) (b, d) = first a b <> second c d
instance Show2 (,) where liftShowsPrec2 first _ second _ _ (a, b) = showTuple [first 0 a, second 0 b]
instance Read2 (,) where liftReadPrec2 first _ second _ = parens (paren ((,) <$> first <* expectSpecial ',' <*> second))

instance Eq a => Eq2 ((,,) a) where liftEq2 f g (a, b, c) (x, y, z) = a == x && f b y && g c z
instance (Eq a, Eq b) => Eq2 ((,,,) a b) where
  liftEq2 f g (a, b, c, d) (w, x, y, z) = (a, b) == (w, x) && f c y && g d z
instance (Eq a, Eq b) => Eq1 ((,,) a b) where liftEq = liftEq2 (==)
instance (Eq a, Eq b, Eq c) => Eq1 ((,,,) a b c) where liftEq = liftEq2 (==)

instance Ord a => Ord2 ((,,) a) where liftCompare2 f g (a, b, c) (x, y, z) = compare a x <> f b y <> g c z
instance (Ord a, Ord b) => Ord2 ((,,,) a b) where
  liftCompare2 f g (a, b, c, d) (w, x, y, z) = compare (a, b) (w, x) <> f c y <> g d z
instance (Ord a, Ord b) => Ord1 ((,,) a b) where liftCompare = liftCompare2 compare
instance (Ord a, Ord b, Ord c) => Ord1 ((,,,) a b c) where liftCompare = liftCompare2 compare

instance Eq2 Either where
  liftEq2 left _ (Left a) (Left b) = left a b
  liftEq2 _ right (Right a) (Right b) = right a b
  liftEq2 _ _ _ _ = False

instance Ord2 Either where
  liftCompare2 left right = either (\a -> either (left a) (const LT)) (either (const GT) . right)

instance Show2 Either where
  liftShowsPrec2 left _ right _ d = either (showsUnaryWith left "Left" d) (showsUnaryWith right "Right" d)

instance Read2 Either where
  liftReadPrec2 left _ right _ = readData (readUnaryWith left "Left" Left +++ readUnaryWith right "Right" Right)

instance Eq2 Const where liftEq2 same _ (Const a) (Const b) = same a b
instance Ord2 Const where liftCompare2 order _ (Const a) (Const b) = order a b
instance Show2 Const where liftShowsPrec2 one _ _ _ d = showsUnaryWith one "Const" d . getConst
instance Read2 Const where liftReadPrec2 one _ _ _ = readData (readUnaryWith one "Const" Const)

instance Eq a => Eq1 ((,) a) where liftEq = liftEq2 (==)
instance Eq a => Eq1 (Either a) where liftEq = liftEq2 (==)
instance Eq a => Eq1 (Const a) where liftEq = liftEq2 (==)

instance Ord a => Ord1 ((,) a) where liftCompare = liftCompare2 compare
instance Ord a => Ord1 (Either a) where liftCompare = liftCompare2 compare
instance Ord a => Ord1 (Const a) where liftCompare = liftCompare2 compare

instance Show a => Show1 ((,) a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Show a => Show1 (Either a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Show a => Show1 (Const a) where liftShowsPrec = liftShowsPrec2 showsPrec showList

instance Read a => Read1 ((,) a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance Read a => Read1 (Either a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
instance Read a => Read1 (Const a) where liftReadPrec = liftReadPrec2 readPrec readListPrec
