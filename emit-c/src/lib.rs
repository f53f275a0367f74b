//! Prints final IL as C.
