{-# LANGUAGE ModalTypes #-}
-- A top-level function belongs to depth 0, like any other variable.
import Language.HetMet

main :: IO ()
main = print (run <[ reverse "ab" ]>) -- error: %%reverse
