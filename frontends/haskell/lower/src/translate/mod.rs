//! Translates an elaborated module to `lowered` IL, where laziness is explicit.
//!
//! Note [Three ways to translate]
//! `tail` ends a block with an expression's value, and `strict` yields that value in the middle of one. `lazy` runs
//! nothing: it only allocates, and yields a value or a thunk.

mod application;
mod binding;
mod comprehension;
mod data;
mod dictionary;
mod expression;
mod failure;
mod foreign;
mod library;
mod literal;
mod matching;
mod pattern;
mod pattern_binding;

pub use foreign::{EXPORTING_ENTRY, exporting_entry};

use binding::Level;
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_haskell_syntax::ast::Global;
use hsc_haskell_types::Environment;
use hsc_haskell_types::elaborated::{Module, ScopeId, Var};
use hsc_il::{Atom, Definition, Effect, Name, Op, Place, Program, Tail};
use hsc_matching::{Builder, Emit};
use library::Known;
use rustc_hash::FxHashMap;

/// The name of the global that runs a program.
pub const ENTRY: &str = "main";

/// The argument that an action is performed on.
const TOKEN: Atom = Atom::Int(0);

pub fn translate(module: &Module, environment: &Environment, sources: &Sources) -> (Program, Vec<Diagnostic>) {
    let mut translator = Translator {
        module,
        environment,
        sources,
        il: Builder::default(),
        bound: FxHashMap::default(),
        monomorphic: FxHashMap::default(),
        unfoldings: FxHashMap::default(),
        constructors: FxHashMap::default(),
        constructor_functions: FxHashMap::default(),
        span: Span::NOWHERE,
        diagnostics: Vec::new(),
    };
    translator.module();
    if let Some(main) = module.main {
        translator.entry(main);
    }
    (translator.il.program, translator.diagnostics)
}

struct Translator<'m> {
    module: &'m Module,
    environment: &'m Environment<'m>,
    sources: &'m Sources,
    il: Builder,
    /// What each local stands for. Locals are unique, so entries need not be removed.
    bound: FxHashMap<Var, Atom>,
    /// Overloaded globals inside their own definitions, where they lack the dictionaries of this scope.
    monomorphic: FxHashMap<Var, ScopeId>,
    /// The local functions marked `INLINE`, and how many more copies of each may be made.
    unfoldings: FxHashMap<Var, (&'m hsc_haskell_types::elaborated::Expr, u32)>,
    constructors: FxHashMap<Global, data::Constructor>,
    constructor_functions: FxHashMap<Global, Atom>,
    /// The innermost binding or match that has a place in the source.
    span: Span,
    diagnostics: Vec<Diagnostic>,
}

impl Emit for Translator<'_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.il
    }
}

impl Translator<'_> {
    fn module(&mut self) {
        let module = self.module;
        module.bindings.iter().for_each(|binding| self.announce(binding));
        module.data_types.iter().for_each(|data| self.selectors(data));
        module.foreigns.iter().for_each(|foreign| self.foreign(foreign));
        module.bindings.iter().for_each(|binding| self.binding(binding, Level::Top));
    }

    fn entry(&mut self, main: Global) {
        let entry = self.il.global(Name::from(ENTRY));
        self.define(entry, |this| {
            this.function(1, |this, _| {
                let (run, action) = (this.known(Known::RunMain), this.global(main).into());
                Tail::Call(this.il.call(run, vec![action, TOKEN], Effect::Perform))
            })
        });
    }

    /// Translates something that has a place of its own.
    fn at<T>(&mut self, span: Span, translate: impl FnOnce(&mut Self) -> T) -> T {
        if span == Span::NOWHERE || span == self.span {
            return translate(self);
        }
        let location = self.sources.location(span);
        let place = Place { file: Name::from(location.path), line: location.line, column: location.column };
        let outer = std::mem::replace(&mut self.span, span);
        let result = self.placed(place, translate);
        self.span = outer;
        result
    }

    fn pure_call(&mut self, callee: Atom, args: Vec<Atom>) -> Tail {
        Tail::Call(self.il.call(callee, args, Effect::Pure))
    }

    fn define_global(&mut self, name: Global, build: impl FnOnce(&mut Self) -> Op) -> &mut Definition {
        let global = self.global(name);
        let definition = self.define(global, build);
        definition.role = Known::of(name).and_then(Known::role);
        definition
    }
}
