//! A limit on the size of types. Each line of `f1 = f0 . f0; f2 = f1 . f1; ..` squares the size of the one before, so
//! six of them would keep every traversal busy for ever.

use super::Checker;
use crate::{Contents, Type};
use hsc_diagnostics::{Diagnostic, Span};

/// How many parts of a type one traversal may visit. Parts without variables are shared, and never visited.
const LARGEST_TYPE: u32 = 1_000_000;

#[derive(Default)]
pub struct SizeBudget {
    visited: u32,
    /// A type has been cut short, and that is not yet reported.
    was_exceeded: bool,
}

impl SizeBudget {
    pub fn start_traversal(&mut self) {
        self.visited = 0;
    }

    /// Counts one part, and says whether the traversal may go on.
    pub fn visit(&mut self) -> bool {
        self.visited = self.visited.saturating_add(1);
        self.was_exceeded |= self.is_spent();
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.visited > LARGEST_TYPE
    }
}

impl Checker<'_> {
    /// Whether the expansion of a synonym is within the limit. If not, that is reported.
    pub fn check_size(&mut self, ty: Type, span: Span) -> bool {
        self.size.start_traversal();
        let is_too_large = ty.any(Contents::VAR, &mut |_| !self.size.visit());
        self.report_oversized_type(span);
        !is_too_large
    }

    /// Blames this place for any type that has been cut short since the last call.
    pub fn report_oversized_type(&mut self, span: Span) {
        if std::mem::take(&mut self.size.was_exceeded) && !self.has_errors() {
            let note = format!("a type may have at most {LARGEST_TYPE} parts");
            self.report(Diagnostic::error(span, "this has a type that is too large").note(note));
        }
    }
}
