{-# LANGUAGE ModalTypes #-}
{-# LANGUAGE Polytypic #-}
-- A polytypic generator, an imported guest name, and a missing arm that is reached.
import Data.Polytypic (cata, pmap)
import Language.HetMet (run)
import Squares

data Rose a = Rose a [Rose a]

polytypic added :: f <[ Int ]>@c <[ Int ]>@c -> <[ Int ]>@c = case f of
  g + h -> either added added
  g * h -> \(x, y) -> <[ ~~(added x) + ~~(added y) ]>
  Empty -> const <[ 0 ]>
  Par -> \x -> <[ square ~~x ]>
  Rec -> id

main :: IO ()
main = do
  print (run (cata added (pmap (\n -> <[ %%n ]>) [1, 2, 3])), run <[ Squares.square 3 ]>)
  print (run (cata added (Rose <[ 1 ]> [])))
