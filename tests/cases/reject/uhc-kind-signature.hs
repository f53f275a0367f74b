{-# LANGUAGE UHC #-}
module Rejected where

Proxy :: * -> *
data Proxy t = Proxy

wrong :: Proxy Maybe -- error: kind
wrong = Proxy
