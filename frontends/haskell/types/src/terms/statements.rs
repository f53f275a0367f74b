//! `do` blocks, and the qualifiers of guards and comprehensions.

use super::placeholder;
use crate::elaborated::{Clause, Expr, Match, Pattern, Qualifier, Site};
use crate::state::{Cause, Checker, Origin};
use crate::{Constructor, Flavour, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, Global, Namespace, StatementKind};

/// A statement, as what it does to the rest of its block.
type Step = Box<dyn FnOnce(Expr) -> Expr>;

/// The monad of a block, and its dictionary.
#[derive(Clone, Copy)]
struct Block {
    monad: Type,
    class: Global,
    dictionary: crate::elaborated::DeferredExpr,
}

impl Block {
    fn method(self, name: &str) -> Expr {
        let method = Global { name: name.into(), namespace: Namespace::Value, ..self.class };
        Expr::global(method).instantiate([Expr::Deferred(self.dictionary)])
    }
}

impl Checker<'_> {
    /// Leaves open the frames of the patterns. `draws` says that `p <- e` takes the elements of a list.
    pub(super) fn check_qualifiers(&mut self, qualifiers: &[ast::Statement], draws: bool) -> Vec<Qualifier> {
        let check = |qualifier: &ast::Statement| match &qualifier.kind {
            StatementKind::Expr(condition) => Qualifier::Condition(self.check_rho(condition, wired::TYPES.bool)),
            StatementKind::Let(bindings) => Qualifier::Let(self.check_bindings(bindings)),
            StatementKind::Bind(pattern, source) => {
                let ty = if draws { self.fresh_for_instantiation() } else { self.fresh_open() };
                let source = self.check_rho(source, if draws { wired::list(ty) } else { ty });
                if draws {
                    self.start_repeated_evaluation();
                }
                Qualifier::Bind(self.check_pattern(pattern, ty), source)
            }
            StatementKind::LetImplicit(bindings) => self.implicit_qualifier(bindings),
            StatementKind::Sugar(_) => unreachable!("the renamer writes sugar out"),
        };
        qualifiers.iter().map(check).collect()
    }

    /// Only a constructor pattern can bind a scope over the qualifiers that follow, so one is declared for it.
    fn implicit_qualifier(&mut self, bindings: &[ast::ImplicitBinding]) -> Qualifier {
        let (scope, values) = self.bind_implicit_parameters(bindings);
        let name = Global::new(&self.out.name, &format!("$Implicit{}", self.out.data_types.len()), Namespace::Value);
        let plain = Constructor::plain(name, Vec::new(), &[], wired::any());
        let constructor = Constructor { context: vec![wired::TYPES.implicit; values.len()], ..plain };
        self.define_generated_data(Global { namespace: Namespace::Type, ..name }, Flavour::Data, vec![constructor]);
        Qualifier::Bind(Pattern::Con { name, scope, arguments: Vec::new() }, Expr::Con(name).instantiate(values))
    }

    pub(super) fn check_comprehension(
        &mut self,
        head: &ast::Expr,
        qualifiers: &[ast::Statement],
        expected: Type,
        span: Span,
    ) -> Expr {
        let element = self.expect_applied(wired::TYPES.list, 1, expected, span)[0];
        self.scoped(|checker| {
            let qualifiers = checker.check_qualifiers(qualifiers, true);
            Expr::Comprehension(Box::new(checker.check_expr(head, element)), qualifiers)
        })
    }

    pub(super) fn check_do(
        &mut self,
        statements: &[ast::Statement],
        last: &ast::Expr,
        expected: Type,
        span: Span,
    ) -> Expr {
        self.scoped(|checker| {
            let mut block = None;
            let mut steps: Vec<Step> = Vec::new();
            for statement in statements {
                let (pattern, action) = match &statement.kind {
                    StatementKind::Let(bindings) => {
                        let groups = checker.check_bindings(bindings);
                        steps.push(Box::new(|rest| Expr::Let(groups, Box::new(rest))));
                        continue;
                    }
                    StatementKind::LetImplicit(bindings) => {
                        let (scope, values) = checker.bind_implicit_parameters(bindings);
                        steps.push(Box::new(move |rest| rest.abstracted(scope).instantiate(values)));
                        continue;
                    }
                    StatementKind::Bind(pattern, action) => (Some(pattern), action),
                    StatementKind::Expr(action) => (None, action),
                    StatementKind::Sugar(_) => unreachable!("the renamer writes sugar out"),
                };
                block = block.or_else(|| checker.start_block(expected, span, statement.span));
                let Some(block) = block else { return placeholder() };
                steps.push(checker.check_action(block, pattern, action));
            }
            steps.into_iter().rfold(checker.check_rho(last, expected), |rest, step| step(rest))
        })
    }

    fn start_block(&mut self, expected: Type, block: Span, statement: Span) -> Option<Block> {
        let monad = self.resolve(expected).split_app().map(|it| it.0).unwrap_or_else(|| {
            let (monad, result) = (self.fresh(), self.fresh());
            self.unify(monad.app(result), expected, block);
            monad
        });
        let class = self.known_type("Monad", statement)?;
        let origin = Origin::new(statement, Cause::Syntax("this statement of a `do` block"));
        let Expr::Deferred(dictionary) = self.dictionary(Type::con(class).app(monad), origin) else { return None };
        Some(Block { monad, class, dictionary })
    }

    fn check_action(&mut self, block: Block, source: Option<&ast::Pattern>, action: &ast::Expr) -> Step {
        let result = self.fresh_for_instantiation();
        let action = self.check_rho(action, block.monad.app(result));
        let Some(source) = source else { return Box::new(move |rest| block.method(">>").apply([action, rest])) };
        // The failure is outside whatever the pattern brings into scope.
        let failure = self.can_fail(source).then(|| {
            let fail =
                self.known_method("MonadFail", "fail", &[block.monad], source.span, "this pattern, which can fail");
            let message = format!("Pattern match failure in do expression at {}", self.describe_span(source.span));
            Clause::plain(vec![Pattern::Wildcard], fail.apply([Expr::string(&message)]))
        });
        self.start_repeated_evaluation();
        let (pattern, span) = (self.check_pattern(source, result), source.span);
        Box::new(move |rest| {
            let clauses = [Clause::plain(vec![pattern], rest)].into_iter().chain(failure).collect();
            block.method(">>=").apply([action, Expr::Function(Match { clauses, site: Site::Generated, span })])
        })
    }

    /// As GHC writes a span.
    fn describe_span(&self, span: Span) -> String {
        let (start, end) = (self.sources.location(span), self.sources.end_location(span));
        match end.column.saturating_sub(1) {
            last if start.line != end.line => {
                format!("{}:({},{})-({},{last})", start.path, start.line, start.column, end.line)
            }
            last if last > start.column => format!("{start}-{last}"),
            _ => start.to_string(),
        }
    }

    fn can_fail(&self, pattern: &ast::Pattern) -> bool {
        use ast::PatternKind as P;
        let has_siblings =
            |name: &ast::Name| self.env.constructor(name.global()).is_none_or(|it| it.data.constructors.len() > 1);
        match &pattern.kind {
            P::Wildcard | P::Var(_) | P::Lazy(_) => false,
            P::Literal(_) | P::List(_) | P::NPlusK(..) | P::Sugar(_) => true,
            P::As(_, inner) | P::Bang(inner) | P::Annotated(inner, _) | P::View(_, inner) => self.can_fail(inner),
            P::Tuple(components) => components.iter().any(|component| self.can_fail(component)),
            P::Con { name, arguments, .. } => has_siblings(name) || arguments.iter().any(|it| self.can_fail(it)),
            P::Record(name, fields) => has_siblings(name) || fields.iter().any(|field| self.can_fail(&field.value)),
        }
    }
}
