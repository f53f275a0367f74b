//! The IL builder and pattern-match compiler shared by hsc's front ends.
