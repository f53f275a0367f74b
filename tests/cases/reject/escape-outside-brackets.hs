{-# LANGUAGE ModalTypes #-}
main :: IO ()
main = print ~~(<[ 'a' ]>) -- error: inside code brackets
