{-# LANGUAGE PackageImports #-}

module Data.Maybe (module Data.Maybe, isJust) where

import "base" Data.Maybe (isJust)

fromMaybe :: Int -> Maybe Int -> Int
fromMaybe fallback = maybe (Data.Maybe.twice fallback) id

twice :: Int -> Int
twice = (* 2)
