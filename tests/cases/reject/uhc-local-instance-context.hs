{-# LANGUAGE UHC #-}
module Rejected where

data Box a = Box a

wrong = show (Box id) -- error: Show
  where instance Show a => Show (Box a) where show (Box x) = show x
