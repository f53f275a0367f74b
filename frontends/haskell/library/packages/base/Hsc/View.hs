{-# LANGUAGE NoImplicitPrelude #-}
-- | Fusion for structures other than lists. A view describes a structure's contents without storing them.
module Hsc.View (fromView, toView) where

-- | The optimiser rewrites @toView g (fromView f s)@ to @s@, where nothing else uses the structure.
fromView :: (view -> structure) -> view -> structure
fromView store view = store view

toView :: (structure -> view) -> structure -> view
toView describe structure = describe structure
