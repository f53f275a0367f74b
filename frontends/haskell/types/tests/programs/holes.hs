-- Holes and wildcards report their types.
size :: [a] -> Int
size = foldr _step 0 -- error: `_step` of type `a -> Int -> Int`

negated :: _ -> Bool -- error: stands for `Bool`
negated = not
