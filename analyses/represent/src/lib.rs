//! Closure and data representations, read from flow types.
