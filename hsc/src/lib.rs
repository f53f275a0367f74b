//! A whole-program optimising compiler for Haskell and core Standard ML.
