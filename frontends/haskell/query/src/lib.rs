//! What an editor or a prompt asks about a Haskell module, answered by the compiler's own front end.
//!
//! It reads no files and knows no protocol. An offset counts bytes of the module's own text, after any byte order mark.

mod analysis;
mod annotate;
mod catalogue;
mod completion;
mod hover;
mod occurrences;
mod outline;
pub mod prompt;
mod rename;
mod salvage;
pub mod words;

pub use analysis::{Analysis, Dependency};
pub use catalogue::{Catalogue, Category, show_signature};
pub use completion::{Completion, completions_in_scope};
pub use hover::Hover;
pub use occurrences::{Occurrence, Symbol};
pub use outline::{Declaration, outline};
pub use rename::{Edit, check_new_name};
