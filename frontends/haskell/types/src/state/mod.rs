//! What the checker remembers while it works through one module. The other folders add its methods.

mod brackets;
mod calls;
mod constraints;
mod definitions;
mod evidence;
mod index;
mod matched;
mod notes;
mod size;
mod utrecht;
mod variables;

pub use brackets::{Bracket, Brackets, Filling};
pub use calls::{Call, Calls};
pub use constraints::*;
pub use evidence::{Ev, Evidence};
pub use index::Index;
pub use matched::{MatchTypes, Matched};
pub use notes::Notes;
pub use utrecht::Sharing;
pub use variables::{Metas, Rigidity};

use crate::elaborated::{self as out, DeferredExpr, DeferredPattern, Local, ScopeId};
use crate::{Environment, Equation, Instance, Meta, Skolem, TyVar, Type, wired};
use cranelift_entity::{PrimaryMap, SecondaryMap};
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_haskell_names::KnownNames;
use hsc_haskell_syntax::ast::{self, Fixity, Global, LocalId, Target};
use hsc_haskell_syntax::{Extension, Extensions};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::BuildHasher;
use ustr::{Ustr, ustr};
use variables::{MetaInfo, SkolemInfo};

pub struct Checker<'a> {
    pub env: Environment<'a>,
    pub known: &'a KnownNames,
    pub sources: &'a Sources,
    pub extensions: Extensions,
    pub fixities: FxHashMap<Global, Fixity>,
    pub constructors_in_scope: FxHashSet<Global>,
    pub diagnostics: Vec<Diagnostic>,
    pub out: out::Module,
    /// The upper half of the uniques of this module's type variables; the lower half is the `LocalId`.
    module_tag: u64,

    /// Local variables, and top-level ones until the module is solved. Names are unique, so nothing is ever removed.
    pub variables: FxHashMap<Target, Typing>,
    /// What each type variable of the source stands for at present, and its kind.
    pub type_variables: FxHashMap<LocalId, (Type, Type)>,

    pub metas: PrimaryMap<Meta, MetaInfo>,
    pub skolems: PrimaryMap<Skolem, SkolemInfo>,
    /// See Note [Levels].
    pub level: Level,
    /// The level of the innermost assumption of an equality.
    pub equality_level: Level,
    /// How many metas have been solved.
    pub progress: u64,

    pub wanted: Constraints,
    pub frames: Vec<Frame>,
    /// Empty except while the solver is inside an implication.
    pub assumptions: Assumptions,
    pub instances: FxHashMap<Global, Index<Instance>>,
    pub equations: FxHashMap<Global, Index<Equation>>,
    pub reductions: Reductions,
    pub size: size::SizeBudget,
    /// What has been worked out about the superclasses of each class.
    pub hides_equality: FxHashMap<Global, bool>,
    pub relations_above: FxHashMap<Global, bool>,
    pub instance_names: FxHashSet<Global>,
    /// Replaces the cause of each constraint while generated code is checked.
    pub blame: Option<Cause>,

    pub evidence: PrimaryMap<Ev, Evidence>,
    evidence_uses: Vec<(DeferredExpr, Ev)>,
    scope_levels: SecondaryMap<ScopeId, Level>,
    pub numbers: Vec<Number>,
    pub holes: Vec<Hole>,
    /// Compositions with a selector that are written without spaces.
    pub dotted_fields: Vec<Span>,
    pub calls: Calls,
    pub brackets: Brackets,
    /// Datatypes whose pattern functors must be equal. One that nothing else determines is taken to be the other.
    pub kindred_datatypes: Vec<(Type, Type)>,
    /// Defaulting is over, so an `Optional` constraint waits no longer.
    pub optionals_are_due: bool,
    pub utrecht: utrecht::Utrecht,
    pub matched: Matched,
    pub notes: Option<Notes>,
    /// The wildcards of the source type being read.
    pub wildcards: Vec<(Span, Type)>,
    /// True within the arguments of a synonym, under `LiberalTypeSynonyms`.
    pub synonyms_may_be_partial: bool,
}

#[derive(Clone, Copy)]
pub struct Typing {
    pub ty: Type,
    /// In the sense of `MonoLocalBinds`: it could have been defined at the top level.
    pub closed: bool,
}

#[derive(Default)]
pub struct Reductions {
    /// Normal forms of family applications that owe nothing to assumptions.
    pub known: FxHashMap<Type, Type>,
    pub depth: u32,
    /// A family application or a constraint whose simplification did not end. The solver then gives up.
    pub runaway: Option<Type>,
}

/// A numeric literal whose type was not known where it stands.
pub struct Number {
    pub literal: ast::Literal,
    pub ty: Type,
    pub span: Span,
    /// `fromInteger` or `fromRational`, with its dictionary.
    pub convert: out::Expr,
    /// `negate` with its dictionary, if a minus comes first.
    pub negate: Option<out::Expr>,
    pub slot: DeferredExpr,
    pub pattern: Option<DeferredPattern>,
}

/// A place whose type the user asks for.
pub struct Hole {
    pub name: Ustr,
    pub span: Span,
    pub ty: Type,
    pub is_type: bool,
}

impl<'a> Checker<'a> {
    pub fn new(module: &ast::Module, env: Environment<'a>, known: &'a KnownNames, sources: &'a Sources) -> Checker<'a> {
        Checker {
            env,
            known,
            sources,
            extensions: module.extensions,
            fixities: module.fixities.iter().copied().collect(),
            constructors_in_scope: module.constructors_in_scope.iter().copied().collect(),
            diagnostics: Vec::new(),
            out: out::Module { name: module.name, local_count: module.local_count, ..out::Module::default() },
            module_tag: (FxBuildHasher.hash_one(module.name.as_str()) | 1) << 32,
            variables: FxHashMap::default(),
            type_variables: FxHashMap::default(),
            metas: PrimaryMap::new(),
            skolems: PrimaryMap::new(),
            level: 0,
            equality_level: 0,
            progress: 0,
            wanted: Constraints::default(),
            frames: Vec::new(),
            assumptions: Assumptions::default(),
            instances: FxHashMap::default(),
            equations: FxHashMap::default(),
            reductions: Reductions::default(),
            size: size::SizeBudget::default(),
            hides_equality: FxHashMap::default(),
            relations_above: FxHashMap::default(),
            instance_names: FxHashSet::default(),
            blame: None,
            evidence: PrimaryMap::new(),
            evidence_uses: Vec::new(),
            scope_levels: SecondaryMap::new(),
            numbers: Vec::new(),
            holes: Vec::new(),
            dotted_fields: Vec::new(),
            calls: Calls::default(),
            brackets: Brackets::default(),
            kindred_datatypes: Vec::new(),
            optionals_are_due: false,
            utrecht: utrecht::Utrecht::default(),
            matched: Matched::default(),
            notes: None,
            wildcards: Vec::new(),
            synonyms_may_be_partial: false,
        }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub fn has_errors(&self) -> bool {
        hsc_diagnostics::has_errors(&self.diagnostics)
    }

    pub fn fresh_local(&mut self, name: &str) -> Local {
        self.out.local_count += 1;
        Local { id: LocalId(self.out.local_count - 1), name: ustr(name) }
    }

    pub fn type_var_of(&self, name: Ustr, local: LocalId) -> TyVar {
        TyVar { name, unique: self.module_tag | u64::from(local.0) }
    }

    pub fn fresh_type_var(&mut self, name: &str) -> TyVar {
        let local = self.fresh_local(name);
        self.type_var_of(local.name, local.id)
    }

    fn local_of(&self, var: TyVar) -> Option<LocalId> {
        (var.unique >> 32 == self.module_tag >> 32).then_some(LocalId(var.unique as u32))
    }

    pub fn kind_of_variable(&self, var: TyVar) -> Type {
        self.local_of(var).and_then(|local| self.type_variables.get(&local)).map_or_else(wired::any, |known| known.1)
    }

    /// If this module's source binds `var`, makes its mentions there stand for `ty` from now on.
    pub fn bring_into_scope(&mut self, var: TyVar, ty: Type, kind: Type) {
        self.type_variables.extend(self.local_of(var).map(|local| (local, (ty, kind))));
    }
}
