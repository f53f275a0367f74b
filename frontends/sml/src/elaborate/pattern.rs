//! Patterns.

use super::Elaborator;
use super::scope::{Entries, Meaning, Namespace, Value};
use crate::syntax::ast::{self, Constant, Ident, PatternKind};
use crate::typed::{Constructor, Pattern, Var};
use crate::types::{Bound, Node, Ty, TyCon, sort_fields};
use hsc_diagnostics::Span;
use hsc_il::Name;
use rustc_hash::FxHashSet;

/// The variables that some patterns bind together.
#[derive(Default)]
pub(super) struct Binders {
    pub vars: Vec<Var>,
    /// Further names of recursive functions, as in `val rec f as g`.
    pub aliases: Entries,
    names: FxHashSet<Name>,
}

/// The constructors on which derived forms rely.
const FIXED_CONSTRUCTORS: [&str; 5] = ["true", "false", "nil", "::", "ref"];

impl Elaborator {
    pub(super) fn enter(&mut self, vars: &[Var]) {
        vars.iter().for_each(|&var| self.scope.add(self.program.vars[var].name, Meaning::Value(Value::Var(var))));
    }

    /// Only the Basis may declare these, and only once.
    fn check_not_fixed(&mut self, Ident { name, span }: Ident) {
        if FIXED_CONSTRUCTORS.contains(&name.as_str()) && self.scope.value(name).is_some() {
            self.error(span, format!("`{name}` cannot be declared again"));
        }
    }

    pub(super) fn check_constructor_names(&mut self, names: Vec<Ident>) {
        for &ident in &names {
            self.check_not_fixed(ident);
            if ident.name == "it" {
                self.error(ident.span, "`it` cannot be a constructor".into());
            }
        }
        self.check_distinct(names);
    }

    pub(super) fn binder(&mut self, Ident { name, span }: Ident, ty: Ty, binders: &mut Binders) -> Var {
        self.check_not_fixed(Ident { name, span });
        if !binders.names.insert(name) {
            self.error(span, format!("`{name}` is bound twice"));
        }
        let var = self.new_var(name, ty);
        binders.vars.push(var);
        var
    }

    pub(super) fn pattern(&mut self, pattern: &ast::Pattern, ty: Ty, binders: &mut Binders) -> Pattern {
        let span = pattern.span;
        match &*pattern.kind {
            PatternKind::Wildcard => Pattern::Wildcard,
            PatternKind::Constant(constant) => {
                if let Constant::Real(_) = constant {
                    self.error(
                        span,
                        "a real constant cannot be a pattern, since `real` does not admit equality".into(),
                    );
                }
                let found = self.constant_type(constant, span);
                self.expect(span, ty, found);
                Pattern::Constant(constant.clone(), found, span)
            }
            &PatternKind::Identifier(name) => {
                if name.contains('.') || matches!(self.scope.value(name), Some(Value::Constructor(..))) {
                    return self.constructed(Ident { name, span }, None, ty, binders);
                }
                Pattern::Bind(self.binder(Ident { name, span }, ty, binders), Box::new(Pattern::Wildcard))
            }
            PatternKind::Constructed(name, argument) => self.constructed(*name, Some(argument), ty, binders),
            PatternKind::Record { fields, is_flexible } => {
                let types: Vec<(Name, Ty)> = fields.iter().map(|(label, _)| (*label, self.fresh())).collect();
                let record = self.record_type(types.clone(), *is_flexible, span);
                self.expect(span, ty, record);
                let field =
                    |((_, field), (label, ty)): (&(Name, ast::Pattern), _)| (label, self.pattern(field, ty, binders));
                Pattern::Record(fields.iter().zip(types).map(field).collect(), record)
            }
            PatternKind::List(elements) => {
                let element = self.fresh();
                let list = self.applied(TyCon::LIST, vec![element]);
                self.expect(span, ty, list);
                Pattern::List(elements.iter().map(|it| self.pattern(it, element, binders)).collect())
            }
            PatternKind::Typed(inner, written) => {
                let written = self.ty(written);
                self.expect(span, ty, written);
                self.pattern(inner, written, binders)
            }
            PatternKind::Layered(name, inner) => {
                if let Some(Value::Constructor(..)) = self.scope.value(name.name) {
                    self.error(name.span, format!("the constructor `{}` cannot come before `as`", name.name));
                }
                Pattern::Bind(self.binder(*name, ty, binders), Box::new(self.pattern(inner, ty, binders)))
            }
        }
    }

    pub(super) fn record_type(&mut self, mut fields: Vec<(Name, Ty)>, is_flexible: bool, span: Span) -> Ty {
        sort_fields(&mut fields);
        if is_flexible { self.bounded(Bound::Fields(fields), span) } else { self.program.types.record(fields) }
    }

    pub(super) fn use_constructor(&mut self, constructor: Constructor, ty: Ty) -> Ty {
        if let Constructor::Exception { tag, .. } = constructor {
            self.program.uses.push(tag);
        }
        self.instance(ty)
    }

    fn constructed(&mut self, name: Ident, argument: Option<&ast::Pattern>, ty: Ty, binders: &mut Binders) -> Pattern {
        let Ident { name, span } = name;
        let argument_type = self.fresh();
        let constructor = match self.scope.value(name) {
            Some(Value::Constructor(constructor, scheme)) => {
                let found = self.use_constructor(constructor, scheme);
                match (self.program.types.node(found), argument) {
                    (&Node::Function(from, to), Some(argument)) => {
                        self.expect(span.to(argument.span), ty, to);
                        self.expect(span, argument_type, from);
                    }
                    (Node::Function(..), None) => {
                        self.error(span, format!("the constructor `{name}` needs an argument"))
                    }
                    (_, Some(_)) => self.error(span, format!("the constructor `{name}` takes no argument")),
                    (_, None) => self.expect(span, ty, found),
                }
                Some(constructor)
            }
            other => {
                match other {
                    Some(_) => self.error(span, format!("`{name}` is not a constructor")),
                    None => self.unbound(Namespace::Value, name, span),
                }
                None
            }
        };
        let argument = argument.map_or(Pattern::Wildcard, |argument| self.pattern(argument, argument_type, binders));
        constructor.map_or(Pattern::Wildcard, |constructor| Pattern::Constructed(constructor, Box::new(argument)))
    }
}
