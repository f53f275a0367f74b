{-# LANGUAGE UHC #-}
module Rejected where

packages :: [exists a . (a, a -> Int)]
packages = [('a', ord), ("", length)]

values = [v | (v, _) <- packages] -- error: escape
