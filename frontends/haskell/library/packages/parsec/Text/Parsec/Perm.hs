-- | Phrases whose parts may come in any order.
module Text.Parsec.Perm (PermParser, StreamPermParser, permute, (<||>), (<$$>), (<|?>), (<$?>)) where

import Data.Functor.Identity (Identity)
import Text.Parsec

infixl 1 <||>, <|?>
infixl 2 <$$>, <$?>

type PermParser tok st a = StreamPermParser String st a

-- | The result if no more parts come, and the parts that may come next.
data StreamPermParser s st a = Phrase (Maybe a) [Next s st a]

data Next s st a = forall part. Next (Parsec s st part) (StreamPermParser s st (part -> a))

mapPhrase :: (a -> b) -> StreamPermParser s st a -> StreamPermParser s st b
mapPhrase f (Phrase end nexts) = Phrase (fmap f end) [Next part (mapPhrase (f .) rest) | Next part rest <- nexts]

including :: Maybe a -> Parsec s st a -> StreamPermParser s st (a -> b) -> StreamPermParser s st b
including absent new phrase@(Phrase end nexts) =
  Phrase (end <*> absent) (Next new phrase : map later nexts)
  where later (Next part rest) = Next part (including absent new (mapPhrase flip rest))

(<||>) :: StreamPermParser s st (a -> b) -> Parsec s st a -> StreamPermParser s st b
phrase <||> part = including Nothing part phrase

(<|?>) :: StreamPermParser s st (a -> b) -> (a, Parsec s st a) -> StreamPermParser s st b
phrase <|?> (absent, part) = including (Just absent) part phrase

(<$$>) :: (a -> b) -> Parsec s st a -> StreamPermParser s st b
f <$$> part = Phrase (Just f) [] <||> part

(<$?>) :: (a -> b) -> (a, Parsec s st a) -> StreamPermParser s st b
f <$?> part = Phrase (Just f) [] <|?> part

permute :: Stream s Identity tok => StreamPermParser s st a -> Parsec s st a
permute (Phrase end nexts) =
  choice ([part >>= \x -> ($ x) <$> permute rest | Next part rest <- nexts] ++ foldMap (pure . pure) end)
