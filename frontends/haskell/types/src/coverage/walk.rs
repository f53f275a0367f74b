//! Finds the matches of a module, each with the ones that it is inside.

use super::Coverage;
use super::rows::{Match, Place};
use super::search::Stage;
use crate::ValueSort;
use crate::elaborated::Site;
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, BindingKind, ExprKind, PatternKind, StatementKind, TypeBody};
use std::rc::Rc;

/// A clause, or the guards of something that has no patterns.
#[derive(Clone, Copy)]
struct Arm<'s> {
    patterns: &'s [ast::Pattern],
    alternatives: &'s [ast::Guarded],
    bindings: Option<&'s ast::Bindings>,
    span: Span,
}

impl<'s> Arm<'s> {
    fn new(patterns: &'s [ast::Pattern], rhs: &'s ast::Rhs, span: Span) -> Arm<'s> {
        Arm { patterns, alternatives: &rhs.alternatives, bindings: Some(&rhs.bindings), span }
    }
}

impl Coverage<'_, '_> {
    pub(super) fn module(&mut self, module: &ast::Module) {
        let defaults = module.types.iter().flatten().flat_map(|declaration| match &declaration.body {
            TypeBody::Class(class) => &class.defaults[..],
            _ => &[],
        });
        let methods = module.instances.iter().flat_map(|instance| &instance.methods);
        module.values.iter().chain(defaults).chain(methods).for_each(|binding| self.binding(binding));
    }

    fn bindings(&mut self, bindings: &ast::Bindings) {
        let methods = bindings.instances.iter().flat_map(|instance| &instance.methods);
        bindings.iter().chain(methods).for_each(|binding| self.binding(binding));
    }

    fn binding(&mut self, binding: &ast::Binding) {
        match &binding.kind {
            BindingKind::Function { name, clauses } => {
                let value = name.as_global().and_then(|global| self.checker.env.value(global));
                if !value.is_some_and(|it| matches!(it.sort, ValueSort::SynonymSelector { .. })) {
                    self.clauses(None, clauses, Site::Function(name.text), binding.span);
                }
            }
            BindingKind::Pattern { pattern, rhs } => {
                self.arms(Vec::new(), &[Arm::new(&[], rhs, binding.span)], Site::PatternBinding, binding.span);
                let value = if let [only] = &rhs.alternatives[..] { Some(&only.body) } else { None };
                self.irrefutable(pattern, value);
            }
            BindingKind::Synonym(synonym) => {
                if let Some(clauses) = &synonym.builder {
                    self.clauses(None, clauses, Site::Function(synonym.name.text), binding.span);
                }
            }
        }
    }

    /// A pattern that is an error if it fails.
    fn irrefutable(&mut self, pattern: &ast::Pattern, value: Option<&ast::Expr>) {
        let ty = self.type_of(pattern.span);
        let subject = value.map(|value| self.place(value, ty)).unwrap_or_else(|| self.places.fresh());
        let tests = self.pattern_tests(std::slice::from_ref(pattern), &[subject]);
        let row = super::rows::Row { from_patterns: tests.len(), tests, clause: pattern.span, guards: pattern.span };
        let types = self.types_of_match(pattern.span);
        self.check(&Rc::new(Match::new(vec![subject], vec![row], types)), Site::PatternBinding, pattern.span);
        self.within_pattern(pattern);
    }

    fn clauses(&mut self, scrutinee: Option<&ast::Expr>, clauses: &[ast::Clause], site: Site, span: Span) {
        let arity = clauses.first().map_or(1, |clause| clause.patterns.len());
        let ty = self.checker.matched.matches.get(&span).and_then(|it| it.subjects.first().copied());
        let subjects = match scrutinee {
            Some(scrutinee) => vec![self.place(scrutinee, ty)],
            None => (0..arity).map(|_| self.places.fresh()).collect(),
        };
        let arms: Vec<Arm> = clauses.iter().map(|it| Arm::new(&it.patterns, &it.rhs, it.span)).collect();
        self.arms(subjects, &arms, site, span);
    }

    fn arms(&mut self, subjects: Vec<Place>, arms: &[Arm], site: Site, span: Span) {
        let mut rows = Vec::new();
        for arm in arms {
            let tests = self.pattern_tests(arm.patterns, &subjects);
            rows.extend(self.rows(&tests, arm.alternatives, arm.span));
        }
        let matched = Rc::new(Match::new(subjects, rows, self.types_of_match(span)));
        self.check(&matched, site, span);
        let mut first = 0;
        for arm in arms {
            arm.patterns.iter().for_each(|pattern| self.within_pattern(pattern));
            self.inside(&matched, (first, matched.rows[first].from_patterns), |this| {
                arm.bindings.iter().for_each(|bindings| this.bindings(bindings));
                arm.alternatives.iter().for_each(|alternative| this.statements(&alternative.guards));
            });
            for (row, alternative) in (first..).zip(arm.alternatives) {
                self.inside(&matched, (row, matched.rows[row].tests.len()), |this| this.expr(&alternative.body));
            }
            first += arm.alternatives.len();
        }
    }

    fn inside(&mut self, matched: &Rc<Match>, goal: (usize, usize), walk: impl FnOnce(&mut Self)) {
        let outer = self.enclosing.len();
        self.enclosing.extend((goal != (0, 0)).then(|| Stage { matched: matched.clone(), goal: Some(goal) }));
        walk(self);
        self.enclosing.truncate(outer);
    }

    fn within_pattern(&mut self, pattern: &ast::Pattern) {
        use PatternKind as P;
        match &pattern.kind {
            P::Wildcard | P::Var(_) | P::Literal(_) | P::NPlusK(..) | P::Sugar(_) => {}
            P::Lazy(inner) => self.irrefutable(inner, None),
            P::As(_, inner) | P::Bang(inner) | P::Annotated(inner, _) => self.within_pattern(inner),
            P::Con { arguments: parts, .. } | P::Tuple(parts) | P::List(parts) => {
                parts.iter().for_each(|part| self.within_pattern(part))
            }
            P::Record(_, fields) => fields.iter().for_each(|field| self.within_pattern(&field.value)),
            P::View(view, inner) => {
                self.expr(view);
                self.within_pattern(inner);
            }
        }
    }

    fn statements(&mut self, statements: &[ast::Statement]) {
        for statement in statements {
            match &statement.kind {
                StatementKind::Bind(pattern, value) => {
                    self.within_pattern(pattern);
                    self.expr(value);
                }
                StatementKind::Let(bindings) => self.bindings(bindings),
                StatementKind::LetImplicit(bindings) => self.exprs(bindings.iter().map(|it| &it.value)),
                StatementKind::Expr(value) => self.expr(value),
                StatementKind::Sugar(_) => {}
            }
        }
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ast::Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &ast::Expr) {
        use ExprKind as E;
        match &expr.kind {
            E::App(function, arguments) => {
                self.expr(function);
                self.exprs(
                    arguments.iter().filter_map(|it| if let ast::Argument::Value(it) = it { Some(it) } else { None }),
                );
            }
            E::Negate(inner) | E::Uninstantiated(inner) | E::GetField(inner, _) | E::Annotated(inner, _) => {
                self.expr(inner)
            }
            E::LeftSection { operand, operator } | E::RightSection { operator, operand } => {
                self.exprs([&**operator, operand])
            }
            E::Lambda(clauses) => {
                let is_plain = clauses.len() == 1 && !self.checker.sources.text(expr.span).starts_with("\\case");
                self.clauses(None, clauses, if is_plain { Site::Lambda } else { Site::Case }, expr.span);
            }
            E::Let(bindings, body) => {
                self.bindings(bindings);
                self.expr(body);
            }
            E::If(test, yes, no) => self.exprs([&**test, yes, no]),
            E::MultiIf(alternatives) => {
                let arm = Arm { patterns: &[], alternatives, bindings: None, span: expr.span };
                self.arms(Vec::new(), &[arm], Site::MultiIf, expr.span);
            }
            E::Case(scrutinee, clauses) => {
                self.expr(scrutinee);
                self.clauses(Some(scrutinee), clauses, Site::Case, expr.span);
            }
            E::Do(statements, last) | E::Comprehension(last, statements) => {
                self.statements(statements);
                self.expr(last);
            }
            E::Tuple(parts) | E::List(parts) => self.exprs(parts),
            E::Range { from, then, to } => self.exprs([from].into_iter().chain(then).chain(to).map(|part| &**part)),
            E::Construct(_, fields) => self.exprs(fields.iter().map(|field| &field.value)),
            E::Update(record, fields) => self.exprs(fields.iter().map(|field| &field.value).chain([&**record])),
            E::LetImplicit(bindings, body) => self.exprs(bindings.iter().map(|it| &it.value).chain([&**body])),
            E::FunctorCase(case) => self.exprs(case.arms.iter().map(|arm| &arm.1)),
            E::Staged(staged) => self.expr(&staged.body),
            E::Var(_)
            | E::Con(_)
            | E::Literal(_)
            | E::ImplicitParameter(_)
            | E::Label(_)
            | E::Hole(_)
            | E::Sugar(_) => {}
        }
    }
}
