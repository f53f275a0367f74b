//! The specialiser and simplifier of hsc.
