-- Each rule changes the result, to show whether it fired, and in what order.
{-# RULES
"one/two" forall x. one x = two x
"outer/two" forall x. outer (two x) = 'o' : x
"wrap/unwrap" forall x. unwrap (wrap x) = x
"late" [0] forall x. choice x = "late"
"early" [~1] forall x. choice x = "early"
"never" [~] forall x. unwrap x = "never"
"there" [~1] forall x. there x = back ('t' : x)
"back" [1] forall x. back x = there ('b' : x)
  #-}

one, two, outer, wrap, unwrap, choice, there, back :: String -> String
one = ("one " ++)
two = ("two " ++)
outer = ("outer " ++)
wrap = ("wrap " ++)
unwrap = ("unwrap " ++)
choice = id
there = ("there " ++)
back = ("back " ++)
{-# NOINLINE one #-}
{-# NOINLINE two #-}
{-# NOINLINE outer #-}
{-# NOINLINE wrap #-}
{-# NOINLINE unwrap #-}
{-# NOINLINE choice #-}
{-# NOINLINE there #-}
{-# NOINLINE back #-}

main :: IO ()
main = do
  mapM_ putStrLn [outer (one "a"), outer (unwrap (wrap (one "b"))), choice "c", unwrap "d", there "e"]
  mapM_ (putStrLn . unwrap . wrap) ["f"]
  putStrLn (outer . one $ "g")
