//! Writes out the forms that later passes need not know. Most are rewritten first, and renamed afterwards.

use super::Renamer;
use super::locals::Origin;
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::*;
use rustc_hash::FxHashMap;
use ustr::Ustr;

impl Renamer<'_> {
    pub(super) fn expand(&mut self, sugar: ExprSugar, span: Span) -> ExprKind {
        let kind = match sugar {
            ExprSugar::Infix(items) => return self.infix(items).0.kind,
            ExprSugar::Section(items) => return self.section(items),
            ExprSugar::TupleSection(components) => self.tuple_section(components, span),
            ExprSugar::ConstructWildcard(constructor, fields) => self.expand_wildcard(constructor, fields, span),
            ExprSugar::RecursiveDo(statements, last) => ExprKind::Do(self.segments(statements), Box::new(last)),
            ExprSugar::ParallelComprehension(body, branches) => self.zip_branches(body, branches, span),
            ExprSugar::Projection(labels) => self.projection(labels, span),
        };
        let mut expr = Expr::new(kind, span);
        self.expr(&mut expr);
        expr.kind
    }

    /// `(a,)` is `\x -> (a, x)`, and is lazy in `x` even under `Strict`.
    fn tuple_section(&mut self, components: Vec<Option<Expr>>, span: Span) -> ExprKind {
        let mut patterns = Vec::new();
        let fill = |component: Option<Expr>| {
            component.unwrap_or_else(|| {
                let name = self.locals.generate(span);
                patterns.push(self.unforced(Pattern::var(name)));
                Expr::named(name)
            })
        };
        let tuple = Expr::new(ExprKind::Tuple(components.into_iter().map(fill).collect()), span);
        Expr::lambda(patterns, tuple, span).kind
    }

    /// Protects a generated pattern from `Strict`.
    fn unforced(&self, pattern: Pattern) -> Pattern {
        if self.has(hsc_haskell_syntax::Extension::Strict) { lazy(pattern) } else { pattern }
    }

    /// `(.a.b)` is `\x -> x.a.b`.
    fn projection(&mut self, labels: Vec<Ustr>, span: Span) -> ExprKind {
        let record = self.locals.generate(span);
        let select = |inner, label| Expr::new(ExprKind::GetField(Box::new(inner), label), span);
        Expr::lambda(vec![Pattern::var(record)], labels.into_iter().fold(Expr::named(record), select), span).kind
    }

    /// The variables that statements bind, not yet renamed.
    fn statement_binders(&mut self, statements: &mut [Statement]) -> Vec<Name> {
        let mut names = Vec::new();
        for statement in statements {
            match &mut statement.kind {
                StatementKind::Bind(pattern, _) => self.each_binder(pattern, &mut |_, name| names.push(*name)),
                StatementKind::Let(bindings) => {
                    self.each_value_binder(&mut bindings.written, &mut |_, name| names.push(*name))
                }
                StatementKind::Sugar(inner) => names.extend(self.statement_binders(inner)),
                StatementKind::LetImplicit(_) | StatementKind::Expr(_) => {}
            }
        }
        names
    }

    /// `[e | p | q]` is `[e | (xs, ys) <- zip [xs | p] [ys | q]]`, where `xs` and `ys` are what `p` and `q` bind.
    fn zip_branches(&mut self, body: Expr, branches: Vec<Vec<Statement>>, span: Span) -> ExprKind {
        let branch = |mut qualifiers: Vec<Statement>| {
            let mut names = self.statement_binders(&mut qualifiers);
            names.sort_by_key(|name| name.text);
            names.dedup_by_key(|name| name.text);
            let (pattern, tuple) = bundle(&names, span);
            (pattern, Expr::new(ExprKind::Comprehension(Box::new(tuple), qualifiers), span))
        };
        let zip = |(left, lefts), (right, rights)| {
            (Pattern::new(PatternKind::Tuple(vec![left, right]), span), call("zip", [lefts, rights], span))
        };
        let zipped = branches.into_iter().map(branch).reduce(zip);
        let generator = zipped.map(|(pattern, list)| Statement { kind: StatementKind::Bind(pattern, list), span });
        ExprKind::Comprehension(Box::new(body), generator.into_iter().collect())
    }

    /// `rec ss` is `xs <- mfix (\ ~xs -> do { ss; return xs })`, where `xs` are what `ss` bind.
    pub(super) fn tie_knot(&mut self, mut statements: Vec<Statement>, span: Span) -> StatementKind {
        let names = self.statement_binders(&mut statements);
        let (pattern, tuple) = bundle(&names, span);
        let body = Expr::new(ExprKind::Do(statements, Box::new(call("return", [tuple], span))), span);
        let function = Expr::lambda(vec![self.unforced(lazy(pattern.clone()))], body, span);
        StatementKind::Bind(pattern, call("mfix", [function], span))
    }

    /// Puts `rec` around the shortest runs of an `mdo` that hold every use of a variable before its binding
    /// (Erkök and Launchbury, "A recursive do for Haskell", 2002).
    fn segments(&mut self, mut statements: Vec<Statement>) -> Vec<Statement> {
        let last_needed = self.last_statements_needed(&mut statements);
        let (mut result, mut run, mut run_end) = (Vec::new(), Vec::new(), None);
        for (index, statement) in statements.into_iter().enumerate() {
            run_end = run_end.max(last_needed[index]);
            if run_end.is_none() {
                result.push(statement);
                continue;
            }
            run.push(statement);
            if run_end.take_if(|end| *end == index).is_some() {
                let span = run[0].span.to(run[run.len() - 1].span);
                result.push(Statement { kind: StatementKind::Sugar(std::mem::take(&mut run)), span });
            }
        }
        result
    }

    /// For each statement, the last one whose variables it uses before they are bound. Found by renaming a copy.
    fn last_statements_needed(&mut self, statements: &mut [Statement]) -> Vec<Option<usize>> {
        // Inside a trial any segments will do, and trials within trials would take exponential time.
        if self.is_trial {
            return vec![statements.len().checked_sub(1); statements.len()];
        }
        self.scoped(|renamer| {
            let (mut bound_by, first_sibling) = (FxHashMap::default(), renamer.locals.count());
            for (index, statement) in statements.iter_mut().enumerate() {
                for mut name in renamer.statement_binders(std::slice::from_mut(statement)) {
                    renamer.bind(&mut name, Origin::Generated, first_sibling);
                    bound_by.insert(name.target, index);
                }
            }
            let reported = renamer.diagnostics.len();
            renamer.is_trial = true;
            let trial = |statement: &Statement| {
                let uses = renamer.uses_of(&[], |renamer| renamer.statement(&mut statement.clone()));
                uses.iter().filter_map(|target| bound_by.get(target)).max().copied()
            };
            let last_needed = statements.iter().map(trial).collect();
            renamer.is_trial = false;
            renamer.diagnostics.truncate(reported);
            last_needed
        })
    }
}

fn lazy(pattern: Pattern) -> Pattern {
    let span = pattern.span;
    Pattern::new(PatternKind::Lazy(Box::new(pattern)), span)
}

fn call(function: &str, arguments: impl IntoIterator<Item = Expr>, span: Span) -> Expr {
    Expr::apply(Expr::named(Name::known(function, span)), arguments, span)
}

/// Any number of variables as one pattern and as one expression.
fn bundle(names: &[Name], span: Span) -> (Pattern, Expr) {
    let (patterns, exprs) = match names {
        [] => {
            let unit = Name::of_global(Global::tuple(0, Namespace::Value), span);
            return (Pattern::con(unit, Vec::new(), span), Expr::named(unit));
        }
        [only] => return (Pattern::var(*only), Expr::named(*only)),
        _ => names.chunks(names.len().div_ceil(MAX_TUPLE)).map(|part| bundle(part, span)).unzip(),
    };
    (Pattern::new(PatternKind::Tuple(patterns), span), Expr::new(ExprKind::Tuple(exprs), span))
}
