//! Translates a checked program to `lowered` IL, in which every variable is a value and every call is performed.
//!
//! The top-level declarations run in order inside `main`. A top-level function becomes a global unless it needs,
//! directly or not, something that they compute; then it is a closure.

mod data;
mod declaration;
mod equality;
mod expression;
mod matching;
mod primitive;
mod warning;

use crate::typed::{Program, Var};
use crate::types::Ty;
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_il::{Atom, Effect, Name, Op, Place, Tail};
use hsc_matching::{Builder, Emit};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn lower(program: &Program, sources: &Sources) -> (hsc_il::Program, Vec<Diagnostic>) {
    let mut lowerer = Lowerer {
        program,
        sources,
        il: Builder::strict(),
        bound: FxHashMap::default(),
        thunks: FxHashSet::default(),
        is_constant: false,
        arities: FxHashMap::default(),
        dictionaries: FxHashMap::default(),
        equalities: FxHashMap::default(),
        strings: FxHashMap::default(),
        diagnostics: Vec::new(),
    };
    let main = lowerer.il.global(Name::from("main"));
    lowerer.define(main, |this| {
        this.function(1, |this, _| {
            let body = this.function(1, |this, _| {
                program.declarations.iter().for_each(|declaration| this.top_declaration(declaration));
                Tail::Return(vec![this.unit()])
            });
            let (run, body) = (this.basis("Runtime.run"), this.il.bind(body));
            this.perform(run, vec![body])
        })
    });
    lowerer.il.program.main = Some(main);
    lowerer.il.program.drop_unreachable();
    (lowerer.il.program, lowerer.diagnostics)
}

struct Lowerer<'p> {
    program: &'p Program,
    sources: &'p Sources,
    il: Builder,
    bound: FxHashMap<Var, Atom>,
    /// The variables that are bound to a global thunk.
    thunks: FxHashSet<Var>,
    /// The expression at hand is part of a top-level value that needs no local.
    is_constant: bool,
    /// How many curried arguments each declared function takes before it does anything.
    arities: FxHashMap<Var, usize>,
    /// The equality of each generic variable in scope.
    dictionaries: FxHashMap<Ty, Atom>,
    equalities: FxHashMap<(equality::Shape, equality::Part), Atom>,
    strings: FxHashMap<&'p [u8], Atom>,
    diagnostics: Vec<Diagnostic>,
}

impl Emit for Lowerer<'_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.il
    }
}

impl Lowerer<'_> {
    /// A function or exception tag of the Basis, all of which are globals.
    fn basis(&self, name: &str) -> Atom {
        self.bound[&self.program.first_meanings[&Name::from(name)]]
    }

    fn at<T>(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> T) -> T {
        let location = self.sources.location(span);
        let place = Place { file: Name::from(location.path), line: location.line, column: location.column };
        self.placed(place, lower)
    }

    fn perform(&mut self, callee: Atom, args: Vec<Atom>) -> Tail {
        Tail::Call(self.il.call(callee, args, Effect::Perform))
    }

    fn alias(&mut self, var: Var, atom: Atom) {
        self.il.suggest_name(atom, self.program.vars[var].name);
        self.bound.insert(var, atom);
    }

    /// Ends a block with the result of an operation.
    fn yield_op(&mut self, op: Op) -> Tail {
        Tail::Return(vec![self.il.bind(op)])
    }
}
