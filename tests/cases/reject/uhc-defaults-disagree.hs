{-# LANGUAGE UHC #-}
module Rejected where

class Blank a where blank :: a
instance Blank Char where blank = '_'
instance Blank Bool where blank = False
default Blank Char
default Show Bool

wrong :: String
wrong = show blank -- error: ambiguous
