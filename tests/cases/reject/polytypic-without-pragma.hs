polytypic none :: f a b -> Int = case f of _ -> const 0 -- error: Polytypic

main :: IO ()
main = return ()
