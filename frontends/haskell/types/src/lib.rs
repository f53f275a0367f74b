//! Kind and type inference for Haskell.
