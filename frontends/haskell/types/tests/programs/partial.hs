{-# LANGUAGE PartialTypeSignatures #-}
-- What a partial signature leaves out is inferred and generalised.
pair :: _ -> (Int, _)
pair x = (1, x)

shown :: _ => a -> String
shown x = show x

uses = (pair 'x', pair True, shown (), shown "x")

wrong :: _ -> Int
wrong () = "x" -- error: expected `Int`
