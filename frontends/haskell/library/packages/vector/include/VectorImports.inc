import qualified Control.Monad as List
import Control.Monad.Primitive
import Control.Monad.ST
import Data.Data (Data)
import qualified Data.Data as Data
import qualified Data.Either as List
import Data.Function ((&))
import qualified Data.List as List
import qualified Data.Maybe as List
import Data.Ord (comparing)
import Data.Vector.Internal.Mutable (checkIndex, checkSameLength, checkSlice)
import qualified Data.Vector.Generic.Mutable as M
import qualified Data.Vector.Internal.Listed as Listed
import Data.Vector.Internal.Stream
import Hsc.Base (build)
import Hsc.Monad (embeddedIO)
import Prelude hiding
  ( all, and, any, break, concat, concatMap, drop, dropWhile, elem, enumFromThenTo, enumFromTo, filter, foldMap, foldl
  , foldl', foldl1, foldr, foldr1, head, init, last, length, map, mapM, mapM_, maximum, minimum, notElem, null, or
  , product, replicate, reverse, scanl, scanl1, scanr, scanr1, sequence, sequence_, span, splitAt, sum, tail, take
  , takeWhile, unzip, unzip3, zip, zip3, zipWith, zipWith3, (++)
#ifdef ALSO_HIDDEN
  ALSO_HIDDEN
#endif
  )
