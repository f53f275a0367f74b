//! The terms, types and primitives of hsc's intermediate language.
