module Advice where

import Data.Functor.Const
import Data.String ()

data Point = Point {across :: Int}

dotted :: Point -> Int
dotted p = p.across -- error: `OverloadedRecordDot`

text :: Const String ()
text = "a" -- error: `OverloadedStrings`

hole :: Int -> Bool -> Bool
hole n b = even n && _ -- error: `b` has type `Bool`, which fits
