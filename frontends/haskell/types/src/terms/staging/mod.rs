//! Code brackets, typed with environment classifiers (Taha and Nielsen, 2003; Megacz, "Multi-level languages are
//! generalized arrows", 2011).
//!
//! Note [Code has two faces]
//! The body of a bracket is checked and elaborated as any Haskell is. The bracket becomes a `Code` of two lazy parts:
//! that body for `run`, and a syntax tree of it for `flatten`. Both share the escapes, which are moved out in front as
//! functions of the guest variables that they mention. So `<[ \x -> ~~(f <[ x ]>) + %%k ]>` is
//!
//! ```text
//! let escape x' = f x'; persisted = k
//! in Code (\size -> let spliced = generate (escape (variable size 0)) size 1
//!                   in \environment -> \x -> spliced (Bound x environment) + persisted)
//!         (Lambda (\x -> .. termOf (escape (quoted x)) .. Host "k" persisted ..))
//! ```
//!
//! A generator thus runs once, however often the code that it made is called.

mod flatten;
mod needs;
mod term;
mod translate;

use super::placeholder;
use crate::Type;
use crate::elaborated::{Binding, Expr, Group, Literal, Pattern, Var};
use crate::state::{Bracket, Cause, Checker, Filling, Origin};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, GUEST_MODULE, LocalId, Namespace, StageMark, code_entity, within_guest_name};
use term::Term;
use ustr::{Ustr, ustr};

fn code_type() -> Type {
    Type::con(code_entity("Code", Namespace::Type))
}

fn call(function: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::global(code_entity(function, Namespace::Value)).apply(arguments)
}

fn construct(constructor: &str, fields: impl IntoIterator<Item = Expr>) -> Expr {
    Expr::Con(code_entity(constructor, Namespace::Value)).apply(fields)
}

fn int(value: usize) -> Expr {
    Expr::Literal(Literal::Int(value as i64))
}

fn lambda(parameters: impl IntoIterator<Item = Var>, body: Expr) -> Expr {
    let patterns: Vec<Pattern> = parameters.into_iter().map(Pattern::var).collect();
    if patterns.is_empty() { body } else { Expr::lambda(patterns, body) }
}

fn let_all(bindings: Vec<Binding>, body: Expr) -> Expr {
    let groups = bindings.into_iter().map(|binding| Group { recursive: false, bindings: vec![binding] });
    Expr::Let(groups.collect(), Box::new(body))
}

/// A checked bracket.
struct Quoted {
    code: Expr,
    term: Term,
    has_escapes: bool,
}

impl Checker<'_> {
    pub(super) fn check_staged(&mut self, staged: &ast::Staged, expected: Type, span: Span) -> Expr {
        let body = &staged.body;
        match (staged.mark, self.brackets.current) {
            (StageMark::Bracket { first_local }, _) => {
                let code = self.check_bracket(body, first_local, expected, span).code;
                self.filled(code, |_| Filling::Unsupported("a nested bracket"))
            }
            (StageMark::Escape, Some(current)) => {
                let code = code_type().apps([self.brackets.open[current].classifier, expected]);
                self.escape(current, |checker| checker.check_rho(body, code))
            }
            (StageMark::Persist, Some(current)) => self.persist(current, body, expected),
            (_, None) => placeholder(),
        }
    }

    fn check_bracket(&mut self, body: &ast::Expr, first_local: LocalId, expected: Type, span: Span) -> Quoted {
        let arguments = self.expect_applied(code_type(), 2, expected, span);
        let (classifier, ty) = (arguments[0], arguments[1]);
        let [size, environment] = ["size", "environment"].map(|name| Var::Local(self.fresh_local(name)));
        let parent = self.brackets.current.replace(self.brackets.open.len());
        self.brackets.open.push(Bracket {
            parent,
            depth: parent.map_or(1, |parent| self.brackets.open[parent].depth + 1),
            first_local,
            classifier,
            frames: self.frames.len(),
            size,
            environment,
            hoisted: Vec::new(),
            generated: Vec::new(),
            holes: Default::default(),
            captured: Vec::new(),
        });
        // A rewrite rule would hide the call from the syntax tree.
        let watched = std::mem::take(&mut self.calls.watched);
        let body = self.check_rho(body, ty);
        (self.calls.watched, self.brackets.current) = (watched, parent);
        let Bracket { hoisted, generated, holes, .. } = self.brackets.open.pop().expect("it was pushed above");
        let term = self.term_of(&body, &holes);
        let runnable = lambda([size], let_all(generated, lambda([environment], body)));
        let code = let_all(hoisted, construct("Code", [runnable, term.expr()]));
        Quoted { code, term, has_escapes: holes.values().any(Filling::is_escape) }
    }

    /// Runs `check` one depth further out. Gives its result, and the bracket's variables that it mentions.
    fn outside(&mut self, current: usize, check: impl FnOnce(&mut Self) -> Expr) -> (Expr, Vec<(Var, Var)>) {
        self.brackets.current = self.brackets.open[current].parent;
        let value = check(self);
        self.brackets.current = Some(current);
        (value, std::mem::take(&mut self.brackets.open[current].captured))
    }

    /// An expression cannot move out from under a signature or a pattern whose dictionaries it may use.
    fn may_hoist(&self, current: usize) -> bool {
        self.frames[self.brackets.open[current].frames..].iter().all(|frame| frame.givens.is_empty())
    }

    fn escape(&mut self, current: usize, check: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let (code, captured) = self.outside(current, check);
        self.splice(current, code, &captured)
    }

    fn splice(&mut self, current: usize, code: Expr, captured: &[(Var, Var)]) -> Expr {
        let [function, spliced] = ["escape", "spliced"].map(|name| Var::Local(self.fresh_local(name)));
        let Bracket { size, environment, .. } = self.brackets.open[current];
        let hoisted = Binding::plain(function, lambda(captured.iter().map(|it| it.1), code));
        let variables = (0..captured.len()).map(|index| call("variable", [Expr::Var(size), int(index)]));
        let generate = call("generate", [Expr::Var(function).apply(variables), Expr::Var(size), int(captured.len())]);
        let generated = Binding::plain(spliced, generate);
        let bind = |outer, &(variable, _): &(Var, Var)| construct("Bound", [Expr::Var(variable), outer]);
        let value = Expr::Var(spliced).apply([captured.iter().fold(Expr::Var(environment), bind)]);
        if !self.may_hoist(current) {
            let value = let_all(vec![hoisted, generated], value);
            return self.filled(value, |_| Filling::Unsupported("an escape under a context"));
        }
        self.brackets.open[current].hoisted.push(hoisted);
        self.brackets.open[current].generated.push(generated);
        self.filled(value, |_| Filling::Splice(function, captured.iter().map(|it| it.0).collect()))
    }

    fn persist(&mut self, current: usize, body: &ast::Expr, expected: Type) -> Expr {
        let (value, captured) = self.outside(current, |checker| checker.check_rho(body, expected));
        let label = self.spelling(body.span);
        if !captured.is_empty() || !self.may_hoist(current) {
            return self.splice(current, call("persist", [Expr::string(&label), value]), &captured);
        }
        let persisted = Var::Local(self.fresh_local("persisted"));
        self.brackets.open[current].hoisted.push(Binding::plain(persisted, value));
        self.filled(Expr::Var(persisted), |slot| Filling::Host(label, slot))
    }

    fn spelling(&self, span: Span) -> Ustr {
        ustr(&self.sources.text(span).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// A variable inside brackets, and its type.
    pub(super) fn guest_variable(&mut self, name: &ast::Name, current: usize) -> (Expr, Type) {
        let Some(text) = within_guest_name(&name.text) else { return self.variable_at_its_depth(name) };
        let (ty, origin) = (self.fresh(), Origin::new(name.span, Cause::Use(ustr(text))));
        let code = code_type().apps([self.brackets.open[current].classifier, ty]);
        let instantiated = |checker: &mut Self| {
            let (value, scheme) = checker.variable_at_its_depth(name);
            let (value, found) = checker.instantiate(value, scheme, origin);
            checker.unify(found, code, name.span);
            value
        };
        if name.as_global().is_none_or(|global| global.module != GUEST_MODULE) {
            return (self.escape(current, instantiated), ty);
        }
        let value = call("closedValue", [instantiated(self)]);
        match text {
            "otherwise" => (Expr::Con(crate::wired::boolean(true)), ty),
            _ => (self.filled(value, |slot| Filling::Library(ustr(text), slot)), ty),
        }
    }

    fn variable_at_its_depth(&mut self, name: &ast::Name) -> (Expr, Type) {
        let (value, ty) = self.variable(name);
        let (Some(local), Some(current)) = (name.as_local(), self.brackets.current) else { return (value, ty) };
        let open = &self.brackets.open;
        let owner = open.iter().rposition(|it| it.depth == open[current].depth && it.first_local <= local);
        (self.reach(Var::of(name), owner, name), ty)
    }

    /// A variable of the bracket `owner`, from the current one. If an escape lies between, the variable passes through
    /// it as code, and the two brackets have one classifier: that is what keeps open code from being run.
    fn reach(&mut self, variable: Var, owner: Option<usize>, name: &ast::Name) -> Expr {
        let (Some(owner), Some(current)) = (owner, self.brackets.current) else { return Expr::Var(variable) };
        if owner == current {
            return Expr::Var(variable);
        }
        let [inner, outer] = [current, owner].map(|bracket| self.brackets.open[bracket].classifier);
        self.equate(outer, inner, &Origin::new(name.span, Cause::OpenCode(name.text)));
        let known = self.brackets.open[owner].captured.iter().find(|it| it.0 == variable).map(|it| it.1);
        let code = known.unwrap_or_else(|| {
            let code = Var::Local(self.fresh_local("code"));
            self.brackets.open[owner].captured.push((variable, code));
            code
        });
        let holder = self.brackets.open[owner].parent;
        self.escape(current, |checker| checker.reach(code, holder, name))
    }
}
