-- | Operations on text that do not check their bounds. Offsets and sizes count bytes of UTF-8.
module Data.Text.Unsafe
  ( Iter (..), iter, iter_, reverseIter, reverseIter_, unsafeHead, unsafeTail, lengthWord8, takeWord8, dropWord8
  , unsafeDupablePerformIO, inlinePerformIO, inlineInterleaveST
  ) where

import Control.Monad.ST (ST)
import Control.Monad.ST.Unsafe (unsafeInterleaveST)
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.Text.Internal.Type
import System.IO.Unsafe (unsafeDupablePerformIO)

-- | A character, and how far it is to the next.
data Iter = Iter !Char !Int deriving (Show)

-- | 'iter' is given the first byte of a character, and 'reverseIter' the last.
iter, reverseIter :: Text -> Int -> Iter
iter text@(Text slice) at = Iter (decodeAt utf8Codec slice at) (iter_ text at)
reverseIter text@(Text slice) at = Iter (decodeAt utf8Codec slice (at + step + 1)) step
  where step = reverseIter_ text at

iter_, reverseIter_ :: Text -> Int -> Int
iter_ (Text slice) at = stepOn utf8Codec slice at - at
reverseIter_ (Text slice) at = stepBack utf8Codec slice (at + 1) - at - 1

unsafeHead :: Text -> Char
unsafeHead (Text slice) = decodeAt utf8Codec slice 0

unsafeTail :: Text -> Text
unsafeTail text = dropWord8 (iter_ text 0) text

lengthWord8 :: Text -> Int
lengthWord8 (Text slice) = size slice

takeWord8, dropWord8 :: Int -> Text -> Text
takeWord8 count (Text slice) = Text (before count slice)
dropWord8 count (Text slice) = Text (after count slice)

inlinePerformIO :: IO a -> a
inlinePerformIO = unsafeDupablePerformIO

inlineInterleaveST :: ST s a -> ST s a
inlineInterleaveST = unsafeInterleaveST
