//! The YAML form of hsc's intermediate language.
