//! The reference evaluator for hsc's intermediate language.
