//! The ordered list of hsc's passes.
