//! Places in source text, and the errors and warnings that the front ends report about them.

mod decoding;
mod diagnostic;
mod render;
mod source;
mod suggest;
mod warnings;
mod wording;

pub use decoding::{NOT_UTF8, UNDECODABLE, decode};
pub use diagnostic::{Diagnostic, Label, Severity, has_errors, sort_by_place};
pub use render::Colour;
pub use source::{Location, SourceFile, Sources, Span};
pub use suggest::{did_you_mean, near_names};
pub use warnings::WarningFlags;
pub use wording::plural;
