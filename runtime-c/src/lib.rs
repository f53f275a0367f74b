//! The C runtime of programs that hsc compiles.
