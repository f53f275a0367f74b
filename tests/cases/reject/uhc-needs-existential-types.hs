{-# LANGUAGE RankNTypes #-}
module Rejected where

wrong :: exists a . a -- error: ExistentialTypes
wrong = 'a'
