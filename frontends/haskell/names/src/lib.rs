//! Haskell's scopes, modules and operator fixities.
