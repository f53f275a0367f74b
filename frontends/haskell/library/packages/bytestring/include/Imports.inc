-- What the templates of byte strings and texts need. The includer defines STRING, its ELEMENT, the COUNT type of its
-- lengths, and for errors its MODULE and what it calls an EMPTY one. A module that takes the operations on whole
-- strings from another defines ELEMENTS_ONLY.

import Data.Char (isSpace)
import qualified Data.List as List
import Data.List.NonEmpty (NonEmpty (..))
import Data.Maybe (fromMaybe, isJust)
import Prelude
  ( Bool (..), Char, Enum (..), Eq (..), FilePath, IO, Int, Integer, Integral (..), Maybe (..), Monad (..), Monoid (..)
  , Num (..), Ord (..), Ordering (..), Show, String, const, errorWithoutStackTrace, flip, fmap, fromIntegral, fst
  , id, mapM_, maybe, not, otherwise, shows, snd, uncurry, ($), ($!), (&&), (++), (.), (<$), (<$>)
  , (<>), (||)
  )
