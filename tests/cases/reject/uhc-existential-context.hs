{-# LANGUAGE UHC #-}
module Rejected where

shown :: exists a . Show a => a -- error: class constraint
shown = 'a'
