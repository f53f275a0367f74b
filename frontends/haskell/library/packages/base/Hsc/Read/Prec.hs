{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that know the precedence of their context.
module Hsc.Read.Prec where

import Hsc.Base
import Hsc.Classes
import Hsc.Monad
import Hsc.Num
import Hsc.Prim
import Hsc.Read.Parser
import Hsc.Read.Scanner

infixr 5 +++, <++

type Prec = Int

newtype ReadPrec a = ReadPrec (Prec -> ReadP a)

minPrec :: Prec
minPrec = 0

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) = parser

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec = ReadPrec

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S parser context = readP_to_S (readPrec_to_P parser context)

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec parse = ReadPrec (readS_to_P . parse)

instance Functor ReadPrec where
  fmap = liftM

instance Applicative ReadPrec where
  pure = lift . pure
  (<*>) = ap
  (*>) = (>>)

instance Monad ReadPrec where
  parser >>= next = ReadPrec (\context -> readPrec_to_P parser context >>= \x -> readPrec_to_P (next x) context)

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

lift :: ReadP a -> ReadPrec a
lift = ReadPrec . const

step, reset :: ReadPrec a -> ReadPrec a
step parser = ReadPrec (\context -> readPrec_to_P parser (context + 1))
reset parser = ReadPrec (\_ -> readPrec_to_P parser minPrec)

prec :: Prec -> ReadPrec a -> ReadPrec a
prec level parser = ReadPrec (\context -> if context <= level then readPrec_to_P parser level else empty)

get :: ReadPrec Char
get = lift nextChar

look :: ReadPrec String
look = lift remainingInput

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
left +++ right = ReadPrec (\context -> readPrec_to_P left context <|> readPrec_to_P right context)
left <++ right = ReadPrec (\context -> preferLeft (readPrec_to_P left context) (readPrec_to_P right context))

pfail :: ReadPrec a
pfail = lift empty

choice :: [ReadPrec a] -> ReadPrec a
choice parsers = foldrList (+++) pfail parsers
