//! The checker for every stage of hsc's intermediate language.
