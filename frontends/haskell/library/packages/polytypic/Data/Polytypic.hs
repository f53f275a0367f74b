-- | Functions on every regular datatype, under the names of Jansson and Jeuring's PolyLib.
module Data.Polytypic
  ( Regular (inn, out), Bifunctor, FunctorOf, PatternFunctor
  , module Data.Polytypic.Base
  , module Data.Polytypic.Crush
  , module Data.Polytypic.Shape
  , module Data.Polytypic.Show
  , module Data.Polytypic.Term
  , module Data.Polytypic.Zip
  ) where

import Data.Polytypic.Base
import Data.Polytypic.Crush
import Data.Polytypic.Regular
import Data.Polytypic.Shape
import Data.Polytypic.Show
import Data.Polytypic.Term
import Data.Polytypic.Zip
