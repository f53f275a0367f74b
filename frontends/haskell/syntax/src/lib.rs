//! Haskell source text to syntax trees.
