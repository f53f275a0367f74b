{-# LANGUAGE ModalTypes #-}
-- A variable of the code has no value while the code is built.
import Language.HetMet

main :: IO ()
main = print (run <[ \count -> %%count ]> 'a') -- error: depth
