//! Clauses as rows of tests. A place names a value, and two that are written alike are the same place.

use super::Coverage;
use crate::state::MatchTypes;
use crate::{Constructor, ConstructorRef, DataType, Type, ValueSort, wired};
use cranelift_entity::{EntityRef, entity_impl};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace, PatternKind, StatementKind, Target};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(u32);
entity_impl!(Place);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Path {
    Name(Target),
    Literal(ast::Literal),
    Apply(Place, Place),
    Field(Place, Global, usize),
    /// An overloaded expression is a different value at each type.
    At(Place, Type),
    /// What some syntax makes of a value before it tests it.
    Through(&'static str, Place),
}

#[derive(Default)]
pub struct Places {
    by_path: FxHashMap<Path, Place>,
    /// The constructors of the values that are written as applications of one.
    pub built: FxHashMap<Place, Global>,
    count: usize,
}

impl Places {
    pub fn fresh(&mut self) -> Place {
        self.count += 1;
        Place::new(self.count - 1)
    }

    fn at(&mut self, path: Path) -> Place {
        let fresh = self.fresh();
        *self.by_path.entry(path).or_insert(fresh)
    }

    /// Nothing if no pattern looks at that field.
    pub fn field(&self, of: Place, constructor: Global, index: usize) -> Option<Place> {
        self.by_path.get(&Path::Field(of, constructor, index)).copied()
    }

    fn alias(&mut self, name: &ast::Name, place: Place) {
        self.by_path.insert(Path::Name(name.target), place);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Head {
    Constructor(Global),
    /// Unlike the others, it may match along with any other head.
    Synonym(Global),
    Literal(Place),
}

#[derive(Clone, Copy)]
pub struct Test {
    pub place: Place,
    pub head: Head,
    /// How many other constructors the type has.
    pub siblings: usize,
    /// Whether counting constructors may not be enough to tell if its outcomes are possible.
    pub is_subtle: bool,
    /// Of the pattern, under which its type is recorded.
    pub span: Span,
}

/// One right-hand side: the tests of its clause's patterns, and then those of its guards.
pub struct Row {
    pub tests: Vec<Test>,
    pub from_patterns: usize,
    pub clause: Span,
    pub guards: Span,
}

pub struct Match {
    pub subjects: Vec<Place>,
    pub rows: Vec<Row>,
    pub types: MatchTypes,
    tested: FxHashSet<Place>,
}

impl Match {
    pub fn new(subjects: Vec<Place>, rows: Vec<Row>, types: MatchTypes) -> Match {
        let tested = rows.iter().flat_map(|row| &row.tests).map(|test| test.place).collect();
        Match { subjects, rows, types, tested }
    }

    pub fn shares_a_place_with(&self, inner: &Match) -> bool {
        inner.tested.iter().chain(&inner.subjects).any(|place| self.tested.contains(place))
    }
}

impl Coverage<'_, '_> {
    pub(super) fn pattern_tests(&mut self, patterns: &[ast::Pattern], subjects: &[Place]) -> Vec<Test> {
        let mut tests = Vec::new();
        patterns.iter().zip(subjects).for_each(|(pattern, &place)| self.pattern(pattern, place, &mut tests));
        tests
    }

    pub(super) fn rows(&mut self, patterns: &[Test], alternatives: &[ast::Guarded], clause: Span) -> Vec<Row> {
        let row = |alternative: &ast::Guarded| {
            let mut tests = patterns.to_vec();
            alternative.guards.iter().for_each(|guard| self.guard(guard, &mut tests));
            let guards = alternative.guards.iter().map(|guard| guard.span).reduce(Span::to).unwrap_or(clause);
            Row { tests, from_patterns: patterns.len(), clause, guards }
        };
        alternatives.iter().map(row).collect()
    }

    fn guard(&mut self, guard: &ast::Statement, tests: &mut Vec<Test>) {
        match &guard.kind {
            StatementKind::Expr(condition) => {
                let (place, head) = (self.place(condition, Some(wired::TYPES.bool)), wired::boolean(true));
                if self.places.built.get(&place) != Some(&head) {
                    self.constructor(head, [], place, Span::NOWHERE, tests);
                }
            }
            StatementKind::Bind(pattern, value) => {
                let place = self.place(value, self.type_of(pattern.span));
                self.pattern(pattern, place, tests);
            }
            _ => {}
        }
    }

    pub(super) fn type_of(&self, pattern: Span) -> Option<Type> {
        self.checker.matched.patterns.get(&pattern).copied()
    }

    /// The place of an expression's value, at its type if that is known.
    pub(super) fn place(&mut self, expr: &ast::Expr, ty: Option<Type>) -> Place {
        match &expr.kind {
            ExprKind::Var(name) if name.as_local().is_some() => self.spelt(expr),
            ExprKind::Var(name) if name.global().is_known("otherwise") => self.built(wired::boolean(true), &[]),
            ExprKind::Tuple(parts) => self.built(Global::tuple(parts.len(), Namespace::Value), &Vec::from_iter(parts)),
            ExprKind::Con(name) if self.checker.env.constructor(name.global()).is_some() => {
                self.built(name.global(), &[])
            }
            _ => {
                let place = self.spelt(expr);
                self.typed(place, ty)
            }
        }
    }

    fn typed(&mut self, place: Place, ty: Option<Type>) -> Place {
        match ty {
            Some(ty) => self.places.at(Path::At(place, self.checker.zonk(ty))),
            None => self.places.fresh(),
        }
    }

    fn built(&mut self, constructor: Global, fields: &[&ast::Expr]) -> Place {
        let place = self.places.fresh();
        self.places.built.insert(place, constructor);
        for (index, field) in fields.iter().enumerate() {
            let value = self.place(field, None);
            self.places.by_path.insert(Path::Field(place, constructor, index), value);
        }
        place
    }

    /// The same place for the same names, literals and applications.
    fn spelt(&mut self, expr: &ast::Expr) -> Place {
        match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) => self.places.at(Path::Name(name.target)),
            ExprKind::Literal(literal) => self.places.at(Path::Literal(literal.clone())),
            ExprKind::GetField(record, label) => {
                let record = self.spelt(record);
                self.places.at(Path::Through(label.as_str(), record))
            }
            ExprKind::App(function, arguments) => arguments.iter().fold(self.spelt(function), |function, argument| {
                let ast::Argument::Value(argument) = argument else { return self.places.fresh() };
                let argument = self.spelt(argument);
                self.places.at(Path::Apply(function, argument))
            }),
            _ => self.places.fresh(),
        }
    }

    fn pattern(&mut self, pattern: &ast::Pattern, place: Place, tests: &mut Vec<Test>) {
        let span = pattern.span;
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Lazy(_) | PatternKind::Sugar(_) => {}
            PatternKind::Var(name) => self.places.alias(name, place),
            PatternKind::As(name, inner) => {
                self.places.alias(name, place);
                self.pattern(inner, place, tests);
            }
            PatternKind::Bang(inner) | PatternKind::Annotated(inner, _) => self.pattern(inner, place, tests),
            PatternKind::Literal(literal) => self.literal(literal, place, span, tests),
            PatternKind::NPlusK(_, k) => {
                let place = self.places.at(Path::Through(">=", place));
                let bound = self.places.at(Path::Literal(ast::Literal::Integer(k.clone())));
                let place = self.places.at(Path::Apply(place, bound));
                self.constructor(wired::boolean(true), [], place, Span::NOWHERE, tests);
            }
            PatternKind::Con { name, arguments, .. } => {
                self.constructor(name.global(), arguments.iter().enumerate(), place, span, tests)
            }
            PatternKind::Record(name, fields) => {
                let shape = self.checker.shape_of(name.global());
                let positioned = |field: &ast::Field<_>| shape.as_ref()?.position_of(field.label.as_global()?);
                let fields = fields.iter().filter_map(|field| Some((positioned(field)?, &field.value)));
                self.constructor(name.global(), fields, place, span, tests);
            }
            PatternKind::Tuple(parts) => {
                let name = Global::tuple(parts.len(), Namespace::Value);
                self.constructor(name, parts.iter().enumerate(), place, span, tests);
            }
            PatternKind::List(elements) => self.list(elements, place, span, tests),
            PatternKind::View(view, inner) => {
                let function = self.spelt(view);
                let result = self.places.at(Path::Apply(function, place));
                let result = self.typed(result, self.type_of(inner.span));
                self.pattern(inner, result, tests);
            }
        }
    }

    fn is_list(&mut self, pattern: Span) -> bool {
        self.type_of(pattern).is_some_and(|ty| self.checker.head_normal(ty).head() == wired::TYPES.list)
    }

    fn literal(&mut self, literal: &ast::Literal, mut place: Place, span: Span, tests: &mut Vec<Test>) {
        if let ast::Literal::String(text) = literal
            && self.is_list(span)
        {
            self.constructor(if text.is_empty() { wired::nil() } else { wired::cons() }, [], place, span, tests);
            if text.is_empty() {
                return;
            }
            place = self.places.at(Path::Through("==", place));
        }
        let head = Head::Literal(self.places.at(Path::Literal(literal.clone())));
        tests.push(Test { place, head, siblings: usize::MAX, is_subtle: false, span });
    }

    fn list(&mut self, elements: &[ast::Pattern], mut place: Place, mut span: Span, tests: &mut Vec<Test>) {
        if self.checker.has(Extension::OverloadedLists) && !self.is_list(span) {
            (place, span) = (self.places.at(Path::Through("[]", place)), Span::NOWHERE);
        }
        for element in elements {
            self.constructor(wired::cons(), [(0, element)], place, span, tests);
            place = self.places.at(Path::Field(place, wired::cons(), 1));
        }
        self.constructor(wired::nil(), [], place, span, tests);
    }

    fn constructor<'p>(
        &mut self,
        name: Global,
        fields: impl IntoIterator<Item = (usize, &'p ast::Pattern)>,
        place: Place,
        span: Span,
        tests: &mut Vec<Test>,
    ) {
        let test = match self.checker.env.constructor(name) {
            Some(ConstructorRef { data, .. }) => {
                let (siblings, is_subtle) = (data.constructors.len() - 1, self.is_subtle(&data));
                Test { place, head: Head::Constructor(name), siblings, is_subtle, span }
            }
            None => {
                let place = if self.chooses_by_field_type(name) { self.places.fresh() } else { place };
                Test { place, head: Head::Synonym(name), siblings: usize::MAX, is_subtle: true, span }
            }
        };
        tests.push(test);
        for (index, pattern) in fields {
            let field = self.places.at(Path::Field(test.place, name, index));
            self.pattern(pattern, field, tests);
        }
    }

    fn is_subtle(&mut self, data: &DataType) -> bool {
        let may_be_absent = |it: &Constructor| it.refines || it.fields.iter().any(|field| field.strict);
        let is_listed = |set: &Vec<Global>| data.constructors.iter().any(|it| set.first() == Some(&it.name));
        let judge = || data.constructors.iter().any(may_be_absent) || self.complete.iter().any(is_listed);
        *self.subtle_types.entry(data.name).or_insert_with(judge)
    }

    /// As `Exception e => e -> SomeException` does: two uses of such a synonym are two different tests.
    fn chooses_by_field_type(&self, synonym: Global) -> bool {
        let value = self.checker.env.value(synonym);
        let Some(ValueSort::PatternSynonym { required, shape }) = value.as_ref().map(|it| &it.sort) else {
            return true;
        };
        let is_declared_complete = self.complete.iter().any(|set| set.contains(&synonym));
        !is_declared_complete && required.iter().flat_map(|it| it.free_vars()).any(|var| !shape.result.mentions(var))
    }
}
