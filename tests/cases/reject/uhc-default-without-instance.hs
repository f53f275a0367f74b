{-# LANGUAGE UHC #-}
module Rejected where

class Blank a where blank :: a
default Blank Char -- error: Blank Char
