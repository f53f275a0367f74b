import Control.Monad.Primitive
import qualified Data.Foldable as List
import Prelude hiding
  ( drop, foldl, foldl', foldr, init, length, mapM_, null, read, replicate, reverse, splitAt, tail, take, unzip, unzip3
  , zip, zip3 )
