//! The code brackets around the expression that is being checked.

use crate::Type;
use crate::elaborated::{Binding, DeferredExpr, Expr, Var};
use hsc_haskell_syntax::ast::LocalId;
use rustc_hash::FxHashMap;
use ustr::Ustr;

#[derive(Default)]
pub struct Brackets {
    /// From the outermost in, with those that an escape has left.
    pub open: Vec<Bracket>,
    /// The one whose body this is; `None` at depth 0.
    pub current: Option<usize>,
}

pub struct Bracket {
    /// The bracket whose body it stands in.
    pub parent: Option<usize>,
    pub depth: u32,
    pub first_local: LocalId,
    pub classifier: Type,
    /// How many frames were open at its start.
    pub frames: usize,
    /// How many guest variables the code around it has passed down, and their values.
    pub size: Var,
    pub environment: Var,
    /// What is computed once for the bracket, and what is once for each place that it is spliced into.
    pub hoisted: Vec<Binding>,
    pub generated: Vec<Binding>,
    pub holes: FxHashMap<DeferredExpr, Filling>,
    /// Its variables that the escape being checked mentions, each with the variable that holds it as code.
    pub captured: Vec<(Var, Var)>,
}

/// What a place in a bracket's body is to `flatten`.
pub enum Filling {
    /// A value from outside, and how the source spells it.
    Host(Ustr, DeferredExpr),
    /// A guest name of the library, and its value.
    Library(Ustr, DeferredExpr),
    /// A function from these variables, as code, to code.
    Splice(Var, Vec<Var>),
    /// Something that cannot be flattened, named as in "the code has ..".
    Unsupported(&'static str),
}

impl Filling {
    pub fn is_escape(&self) -> bool {
        matches!(self, Filling::Splice(..))
    }
}

impl super::Checker<'_> {
    /// An expression that `filling` describes, in the current bracket.
    pub fn filled(&mut self, value: Expr, filling: impl FnOnce(DeferredExpr) -> Filling) -> Expr {
        let slot = self.out.deferred.push(value);
        if let Some(current) = self.brackets.current {
            self.brackets.open[current].holes.insert(slot, filling(slot));
        }
        Expr::Deferred(slot)
    }
}
