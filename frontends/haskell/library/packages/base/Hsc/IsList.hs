{-# LANGUAGE NoImplicitPrelude, TypeFamilies #-}

-- | The class behind overloaded list literals.
module Hsc.IsList where

import Hsc.Pure hiding (toList)

class IsList l where
  type Item l
  fromList :: [Item l] -> l
  fromListN :: Int -> [Item l] -> l
  toList :: l -> [Item l]
  fromListN _ = fromList
  {-# MINIMAL fromList, toList #-}

instance IsList [a] where
  type Item [a] = a
  fromList = id
  toList = id

instance IsList (NonEmpty a) where
  type Item (NonEmpty a) = a
  fromList (x : xs) = x :| xs
  fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"
  toList = nonEmptyToList

instance IsList CallStack where
  type Item CallStack = (String, SrcLoc)
  fromList = foldr pushCallStack emptyCallStack
  toList = getCallStack
