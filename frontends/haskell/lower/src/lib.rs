//! Checked Haskell to lowered IL.
