{-# LANGUAGE UHC #-}
-- Opened types, defaults and DERIVABLE pragmas reach importers, and a standard module can import a UHC one.
import Plain
import Shapes

data Both a = Both a Bool | Neither deriving (Origin, Show)

deriving instance Origin Foreign

main :: IO ()
main = do
  let (start, _, _) = counter
      (_, next, count) = counter
  print (count (next (next start)), tell secret, firsts)
  print (show origin, origin :: Both Char, origin :: Foreign)
