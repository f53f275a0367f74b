//! Wanted constraints, and the implications that hold them under assumptions.
//!
//! Checking a signature or a GADT pattern opens a frame. What is wanted until the frame is closed becomes an
//! implication: "given these, solve those".

use super::{Checker, Ev, Evidence, Sharing};
use crate::elaborated::{self as out, ScopeId};
use crate::{Shape, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::Global;
use ustr::Ustr;

pub type Level = u32;

#[derive(Default)]
pub struct Constraints {
    pub simple: Vec<Wanted>,
    pub implications: Vec<Implication>,
}

#[derive(Clone, Copy)]
pub struct Wanted {
    pub goal: Goal,
    pub origin: Origin,
    pub level: Level,
}

#[derive(Clone, Copy)]
pub enum Goal {
    Equal(Type, Type),
    /// A type of kind `Constraint`, and the place for its dictionary.
    Holds(Type, Ev),
    /// The type has this kind. It only ever tells what a kind variable is, and is no error if it stays unsolved.
    HasKind(Type, Type),
}

#[derive(Clone, Copy)]
pub struct Origin {
    pub span: Span,
    pub cause: Cause,
    /// The constraint that the program asked for, if this one only serves it.
    pub root: Option<Type>,
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub enum Cause {
    Expression {
        found: Type,
        expected: Type,
    },
    Pattern {
        found: Type,
        expected: Type,
    },
    Kind {
        ty: Type,
        found: Type,
        expected: Type,
    },
    /// A function, of this type, is applied to or defined with this many arguments.
    Arity {
        function: Type,
        arguments: usize,
        is_definition: bool,
    },
    Use(Ustr),
    /// A bracket mentions this variable of another, so the two must have one classifier.
    OpenCode(Ustr),
    /// A form of the language, named as in "needed by ...".
    Syntax(&'static str),
    Superclass(Type),
    Deriving(Type),
}

pub struct Implication {
    pub level: Level,
    pub givens: Vec<Given>,
    pub wanted: Constraints,
}

#[derive(Clone, Copy)]
pub struct Given {
    pub predicate: Type,
    pub evidence: Ev,
}

pub struct Frame {
    outer: Constraints,
    outer_equality_level: Level,
    pub givens: Vec<Given>,
    pub existentials: Vec<Type>,
    pub sharing: Sharing,
}

/// The givens of the implications that the solver is inside, taken apart.
#[derive(Default)]
pub struct Assumptions {
    /// Innermost last, with their superclasses.
    pub dictionaries: Vec<Given>,
    pub quantified: Vec<QuantifiedGiven>,
    /// From a skolem, an untouchable meta or a stuck family application, to what it equals.
    pub rewrites: Vec<(Type, Type)>,
    /// Equalities that cannot hold. The code under them is never reached, but may rely on them.
    pub contradictions: Vec<(Type, Type)>,
    /// The constraints solved by instances so far, latest last; a constraint may be used in its own solution.
    pub solved: indexmap::IndexMap<Type, Ev, rustc_hash::FxBuildHasher>,
}

/// `forall binders. context => head`, whose evidence gives a subclass's dictionary.
#[derive(Clone)]
pub struct QuantifiedGiven {
    pub given: Given,
    /// The selectors that lead from that dictionary to the one for `head`.
    pub path: Vec<Global>,
}

impl Origin {
    pub fn new(span: Span, cause: Cause) -> Origin {
        Origin { span, cause, root: None, depth: 0 }
    }

    /// The origin of something that solving `predicate` needs.
    pub fn serving(self, predicate: Type) -> Origin {
        Origin { root: self.root.or(Some(predicate)), depth: self.depth + 1, ..self }
    }
}

impl Wanted {
    pub fn predicate(&self) -> Type {
        match self.goal {
            Goal::Equal(left, right) => wired::equality(left, right),
            Goal::Holds(predicate, _) => predicate,
            Goal::HasKind(..) => wired::TYPES.unit,
        }
    }
}

impl Constraints {
    pub fn is_empty(&self) -> bool {
        self.simple.is_empty() && self.implications.is_empty()
    }

    pub fn append(&mut self, mut other: Constraints) {
        self.simple.append(&mut other.simple);
        self.implications.append(&mut other.implications);
    }

    /// Visits every simple constraint that must be solved, with the implications around it from the outermost in.
    pub fn each<'c>(&'c self, visit: &mut impl FnMut(&'c Wanted, &[&'c Implication])) {
        self.each_within(&mut Vec::new(), visit);
    }

    fn each_within<'c>(
        &'c self,
        around: &mut Vec<&'c Implication>,
        visit: &mut impl FnMut(&'c Wanted, &[&'c Implication]),
    ) {
        self.simple.iter().filter(|it| !matches!(it.goal, Goal::HasKind(..))).for_each(|wanted| visit(wanted, around));
        for implication in &self.implications {
            around.push(implication);
            implication.wanted.each_within(around, visit);
            around.pop();
        }
    }
}

impl Checker<'_> {
    pub fn emit(&mut self, goal: Goal, mut origin: Origin) {
        origin.cause = self.blame.unwrap_or(origin.cause);
        self.wanted.simple.push(Wanted { goal, origin, level: self.level });
    }

    pub fn want(&mut self, predicate: Type, origin: Origin) -> Ev {
        let evidence = self.evidence.push(Evidence::Unsolved);
        self.emit(Goal::Holds(predicate, evidence), origin);
        evidence
    }

    /// Runs `work`, and returns what it wants instead of keeping that.
    pub fn capturing<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Constraints) {
        let outer = std::mem::take(&mut self.wanted);
        let result = work(self);
        (result, std::mem::replace(&mut self.wanted, outer))
    }

    /// Runs `work`, and then closes the frames that it opened.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frames.len();
        let result = work(self);
        while self.frames.len() > outer {
            self.close_frame();
        }
        result
    }

    pub fn open_frame(&mut self) {
        let (outer, outer_equality_level) = (std::mem::take(&mut self.wanted), self.equality_level);
        self.frames.push(Frame {
            outer,
            outer_equality_level,
            givens: Vec::new(),
            existentials: Vec::new(),
            sharing: Sharing::None,
        });
        self.level += 1;
    }

    /// Opens the frame of a binding that will be generalised.
    pub fn open_shared_frame(&mut self) {
        self.open_frame();
        if let Some(frame) = self.frames.last_mut() {
            frame.sharing = Sharing::Evaluation;
        }
    }

    pub fn in_frame<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(|checker| {
            checker.open_frame();
            work(checker)
        })
    }

    fn close_frame(&mut self) {
        let Some(Frame { outer, outer_equality_level, givens, .. }) = self.frames.pop() else { return };
        let wanted = std::mem::replace(&mut self.wanted, outer);
        if givens.is_empty() {
            self.wanted.append(wanted);
        } else if !wanted.is_empty() {
            self.wanted.implications.push(Implication { level: self.level, givens, wanted });
        }
        self.level -= 1;
        self.equality_level = outer_equality_level;
    }

    fn give(&mut self, predicate: Type, evidence: Evidence) {
        if self.may_imply_equality(predicate) {
            self.equality_level = self.level;
        }
        let given = Given { predicate, evidence: self.evidence.push(evidence) };
        self.frames.last_mut().expect("assumptions are made inside a frame").givens.push(given);
    }

    /// Assumes constraints in the innermost frame. The scope, if there are any, binds their dictionaries.
    pub fn assume(&mut self, context: &[Type]) -> Option<ScopeId> {
        let scope = self.new_scope(context)?;
        for (index, &predicate) in context.iter().enumerate() {
            self.give(predicate, Evidence::Parameter(scope, self.out.scopes[scope].parameters[index]));
        }
        Some(scope)
    }

    /// Assumes an equality for which nothing is passed.
    pub fn assume_equal(&mut self, left: Type, right: Type) {
        self.give(wired::equality(left, right), Evidence::Con(wired::unit()));
    }

    /// A scope with a parameter for each constraint, if there are any.
    pub fn new_scope(&mut self, context: &[Type]) -> Option<ScopeId> {
        let name = |predicate: &Type| if predicate.head() == wired::TYPES.implicit { "?implicit" } else { "dict" };
        let parameters: Vec<_> = context.iter().map(|predicate| self.fresh_local(name(predicate))).collect();
        let scope =
            (!parameters.is_empty()).then(|| self.out.scopes.push(out::Scope { parameters, bindings: vec![] }))?;
        self.scope_levels[scope] = self.level;
        Some(scope)
    }

    /// The scope's parameters, as arguments.
    pub fn dictionaries_of(&self, scope: Option<ScopeId>) -> Vec<out::Expr> {
        let parameters = scope.iter().flat_map(|&scope| &self.out.scopes[scope].parameters);
        parameters.map(|&local| out::Expr::Var(out::Var::Local(local))).collect()
    }

    pub fn may_imply_equality(&mut self, predicate: Type) -> bool {
        let predicate = self.zonk(predicate).split_forall().2;
        let head = predicate.head();
        let Shape::Con(class) = *head.shape() else { return true };
        if let Some(components) = predicate.as_tuple() {
            return components.into_iter().any(|component| self.may_imply_equality(component));
        }
        if let Some(&known) = self.hides_equality.get(&class) {
            return known;
        }
        self.hides_equality.insert(class, false);
        let superclasses = self.env.class(class).map(|class| class.superclasses.clone()).unwrap_or_default();
        let is_relation = head == wired::TYPES.equal || head == wired::TYPES.coercible;
        let found = is_relation || superclasses.into_iter().any(|superclass| self.may_imply_equality(superclass));
        self.hides_equality.insert(class, found);
        found
    }
}
