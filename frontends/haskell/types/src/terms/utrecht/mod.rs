//! The typing rules that come from the Utrecht Haskell Compiler (Dijkstra, "Stepping through Haskell", 2005).

mod existentials;
mod impredicative;
mod placement;
mod signatures;
mod subsumption;
mod variance;

pub(super) use impredicative::annotates_quantifier;
