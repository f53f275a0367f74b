//! Bidirectional inference for expressions, patterns and bindings (Peyton Jones et al., "Practical type inference
//! for arbitrary-rank types", 2007). It unifies what it can at once and leaves the rest to the solver.
//!
//! There is one judgement, checking. To infer is to check against an open meta, which may receive a polytype.

mod application;
mod bindings;
mod literals;
mod matches;
mod patterns;
mod polymorphism;
mod polytypic;
mod records;
mod rewriting;
mod rules;
mod staging;
mod statements;
mod synonyms;
mod utrecht;

use crate::elaborated::{Expr, Match, Pattern, ScopeId, Site, Var};
use crate::kinds::implicit_parameter;
use crate::state::{Cause, Checker, Hole, Origin};
use crate::{Type, wired};
use application::Argument;
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace};

impl Checker<'_> {
    /// Checks against a type that may have a `forall` at its top.
    pub fn check_expr(&mut self, expr: &ast::Expr, expected: Type) -> Expr {
        if expected.is_forall() {
            self.note_type(expr.span, expected);
        }
        if self.has(Extension::ImpredicativeArguments) && self.annotation_decides(expr, expected) {
            return self.check_uninstantiated(expr, expected);
        }
        self.check_polymorphic(expected, expr.span, |checker, expected| checker.check_rho(expr, expected))
    }

    /// The type has no `forall` at its top.
    pub fn infer_expr(&mut self, expr: &ast::Expr) -> (Expr, Type) {
        let ty = self.fresh_open();
        (self.check_rho(expr, ty), ty)
    }

    fn check_rho(&mut self, expr: &ast::Expr, expected: Type) -> Expr {
        let span = expr.span;
        self.note_type(span, expected);
        if self.has(Extension::ExistentialTypes)
            && let Some(packed) = self.check_packed(expr, expected)
        {
            return packed;
        }
        match &expr.kind {
            ExprKind::Var(_) | ExprKind::Con(_) | ExprKind::App(..) | ExprKind::Annotated(..) => {
                self.check_application(expr, Vec::new(), expected, span)
            }
            ExprKind::Literal(literal) => self.check_literal(literal, false, expected, span),
            ExprKind::Uninstantiated(inner) => self.check_uninstantiated(inner, expected),
            ExprKind::Negate(operand) => match &operand.kind {
                ExprKind::Literal(number @ (ast::Literal::Integer(_) | ast::Literal::Fractional { .. })) => {
                    self.check_literal(number, true, expected, span)
                }
                _ => self.apply_known("negate", vec![Argument::Value(operand)], expected, span),
            },
            ExprKind::LeftSection { operand, operator } => {
                self.check_application(operator, vec![Argument::Value(operand)], expected, span)
            }
            ExprKind::RightSection { .. }
                if self.has(Extension::VariantSubsumption) && self.has_quantifier(expected) =>
            {
                self.check_application(expr, Vec::new(), expected, span)
            }
            ExprKind::RightSection { operator, operand } => self.check_right_section(operator, operand, expected, span),
            ExprKind::Lambda(clauses) => {
                let site = if clauses.len() == 1 { Site::Lambda } else { Site::Case };
                self.check_function(clauses, expected, site, span)
            }
            ExprKind::Let(bindings, body) => self.scoped(|checker| {
                let groups = checker.check_bindings(bindings);
                Expr::Let(groups, Box::new(checker.check_rho(body, expected)))
            }),
            ExprKind::If(condition, yes, no) => {
                let condition = Box::new(self.check_rho(condition, wired::TYPES.bool));
                Expr::If(condition, Box::new(self.check_rho(yes, expected)), Box::new(self.check_rho(no, expected)))
            }
            ExprKind::MultiIf(alternatives) => self.check_multi_if(alternatives, expected, span),
            ExprKind::Case(scrutinee, clauses) => {
                let (scrutinee, ty) =
                    if self.only_names(clauses) { self.infer_named(scrutinee) } else { self.infer_expr(scrutinee) };
                self.note_match(span, &[ty]);
                let clauses = clauses.iter().map(|clause| self.check_clause(clause, &[ty], expected)).collect();
                Expr::Case(vec![scrutinee], Match { clauses, site: Site::Case, span })
            }
            ExprKind::Do(statements, last) => self.check_do(statements, last, expected, span),
            ExprKind::Tuple(components) => self.check_tuple(components, expected, span),
            ExprKind::List(elements) => self.check_list(elements, expected, span),
            ExprKind::Range { from, then, to } => {
                self.check_range(from, then.as_deref(), to.as_deref(), expected, span)
            }
            ExprKind::Comprehension(head, qualifiers) => self.check_comprehension(head, qualifiers, expected, span),
            ExprKind::Construct(name, fields) => self.check_construction(name, fields, expected, span),
            ExprKind::Update(record, fields) => self.check_update(record, fields, expected, span),
            ExprKind::GetField(record, label) => self.check_get_field(record, *label, expected, span),
            ExprKind::ImplicitParameter(name) => {
                let evidence =
                    self.want(implicit_parameter(*name, expected), Origin::new(span, Cause::Syntax("this use")));
                self.use_evidence(evidence)
            }
            ExprKind::LetImplicit(bindings, body) => self.scoped(|checker| {
                let (scope, values) = checker.bind_implicit_parameters(bindings);
                checker.check_rho(body, expected).abstracted(scope).instantiate(values)
            }),
            ExprKind::Label(label) => {
                self.known_method("IsLabel", "fromLabel", &[Type::symbol(*label), expected], span, "this label")
            }
            ExprKind::Hole(name) => {
                self.holes.push(Hole { name: *name, span, ty: expected, is_type: false });
                placeholder()
            }
            ExprKind::FunctorCase(case) => self.check_functor_case(case, expected, span),
            ExprKind::Staged(staged) => self.check_staged(staged, expected, span),
            ExprKind::Sugar(_) => unreachable!("the renamer writes sugar out"),
        }
    }

    /// The arguments that make `head` the expected type, which the expression at `span` must then have.
    fn expect_applied(&mut self, head: Type, arity: usize, expected: Type, span: Span) -> Vec<Type> {
        let (found, arguments) = self.resolve(expected).spine();
        if found == head && arguments.len() == arity {
            return arguments.to_vec();
        }
        let arguments: Vec<Type> = (0..arity).map(|_| self.fresh_for_instantiation()).collect();
        self.unify(head.apps(arguments.iter().copied()), expected, span);
        arguments
    }

    fn check_tuple(&mut self, components: &[ast::Expr], expected: Type, span: Span) -> Expr {
        let arity = components.len();
        let types = self.expect_applied(Type::con(Global::tuple(arity, Namespace::Type)), arity, expected, span);
        let components: Vec<Expr> = components.iter().zip(types).map(|(it, ty)| self.check_expr(it, ty)).collect();
        Expr::Con(Global::tuple(arity, Namespace::Value)).apply(components)
    }

    fn check_list(&mut self, elements: &[ast::Expr], expected: Type, span: Span) -> Expr {
        self.check_list_syntax(expected, span, |checker, expected| {
            let element = checker.expect_applied(wired::TYPES.list, 1, expected, span)[0];
            Expr::List(elements.iter().map(|it| checker.check_expr(it, element)).collect())
        })
    }

    fn check_range(
        &mut self,
        from: &ast::Expr,
        then: Option<&ast::Expr>,
        to: Option<&ast::Expr>,
        expected: Type,
        span: Span,
    ) -> Expr {
        let name = format!("enumFrom{}{}", then.map_or("", |_| "Then"), to.map_or("", |_| "To"));
        let bounds = [Some(from), then, to].into_iter().flatten().map(Argument::Value).collect();
        self.check_list_syntax(expected, span, |checker, expected| checker.apply_known(&name, bounds, expected, span))
    }

    /// Under `OverloadedLists`, converts the list that `check` makes.
    fn check_list_syntax(&mut self, expected: Type, span: Span, check: impl FnOnce(&mut Self, Type) -> Expr) -> Expr {
        if !self.has(Extension::OverloadedLists) {
            return check(self, expected);
        }
        let list = self.fresh();
        self.list_conversion("fromList", Type::function(list, expected), span).apply([check(self, list)])
    }

    /// A method of `IsList`, at the given type.
    fn list_conversion(&mut self, method: &str, ty: Type, span: Span) -> Expr {
        let Some(class) = self.known_type("IsList", span) else { return placeholder() };
        let method = ast::Name::of_global(Global::new(&class.module, method, Namespace::Value), span);
        self.check_rho(&ast::Expr::named(method), ty)
    }

    /// The operand is shared by all the calls of the section.
    fn check_right_section(&mut self, operator: &ast::Expr, operand: &ast::Expr, expected: Type, span: Span) -> Expr {
        let (operator, function) = self.infer_expr(operator);
        let origin = Origin::new(span, Cause::Arity { function, arguments: 2, is_definition: false });
        let (left, rest) = self.split_function(function, &origin);
        let (right, result) = self.split_function(rest, &origin);
        self.unify(Type::function(left, result), expected, span);
        let is_literal = matches!(operand.kind, ExprKind::Literal(ast::Literal::Integer(_)));
        let operand = self.check_expr(operand, right);
        let [first, second] = ["x", "operand"].map(|name| Var::Local(self.fresh_local(name)));
        // A rewrite rule may be about this operator and this literal, and looks for both in one call.
        if let Some(slot) = operator.as_deferred().filter(|slot| is_literal && self.calls.seen.contains_key(slot)) {
            let head = std::mem::replace(&mut self.out.deferred[slot], placeholder());
            self.out.deferred[slot] = head.apply([Expr::Var(first), operand]);
            return Expr::lambda(vec![Pattern::var(first)], operator);
        }
        let call = operator.apply([Expr::Var(first), Expr::Var(second)]);
        Expr::bind(second, operand, Expr::lambda(vec![Pattern::var(first)], call))
    }

    /// Opens a frame that assumes the parameters. Returns its scope, and their values.
    fn bind_implicit_parameters(&mut self, bindings: &[ast::ImplicitBinding]) -> (Option<ScopeId>, Vec<Expr>) {
        let (mut values, mut context) = (Vec::new(), Vec::new());
        for binding in bindings {
            let ty = self.fresh();
            values.push(Expr::Implicit(Box::new(self.check_rho(&binding.value, ty))));
            context.push(implicit_parameter(binding.name, ty));
        }
        self.open_frame();
        (self.assume(&context), values)
    }

    fn known_type(&mut self, name: &str, span: Span) -> Option<Global> {
        self.or_report_unknown(self.known.ty(name), name, span)
    }

    fn known_value(&mut self, name: &str, span: Span) -> Option<Global> {
        self.or_report_unknown(self.known.value(name), name, span)
    }

    fn or_report_unknown(&mut self, found: Option<Global>, name: &str, span: Span) -> Option<Global> {
        if found.is_none() {
            self.error(span, format!("this needs the library's `{name}`, which no import provides"));
        }
        found
    }

    /// A method of a library class, with the dictionary for these arguments. `form` is the syntax that needs it.
    fn known_method(&mut self, class: &str, method: &str, arguments: &[Type], span: Span, form: &'static str) -> Expr {
        let Some(class) = self.known_type(class, span) else { return placeholder() };
        let predicate = Type::con(class).apps(arguments.iter().copied());
        let dictionary = self.dictionary(predicate, Origin::new(span, Cause::Syntax(form)));
        Expr::global(Global { name: method.into(), namespace: Namespace::Value, ..class }).instantiate([dictionary])
    }
}

/// Stands where an error was reported, so it is never compiled.
fn placeholder() -> Expr {
    Expr::Con(wired::unit())
}
