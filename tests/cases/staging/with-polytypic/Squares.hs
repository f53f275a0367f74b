{-# LANGUAGE ModalTypes #-}
module Squares (<[ square ]>) where

<[ square ]> :: <[ Int -> Int ]>@c
<[ square ]> = <[ \x -> x * x ]>
