-- | The ways to fail, under GHC's name.
module GHC.Err (error, errorWithoutStackTrace, undefined) where
