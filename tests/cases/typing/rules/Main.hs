-- Each rule here changes the result, to show whether it fired.
import Rewrites

{-# RULES "kind/Char" forall (c :: Char). kind c = "a character" #-}

kind :: a -> String
kind _ = "something"
{-# NOINLINE kind #-}

{-# RULES "both" forall x y. both x y = show y ++ show x #-}

both :: (Show a, Show b) => a -> b -> String
both x y = show x ++ show y
{-# NOINLINE both #-}

main :: IO ()
main = do
  print (twice (+ 1) (twice (* 2) [1, 2, 3 :: Int]), twice succ "ab")
  print (name True, name 'x', map name [False], size 0, size 1)
  print (kind 'c', kind True, both 'a' (1 :: Int))
