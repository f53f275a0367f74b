//! Applications of type constructors, synonyms, families and variables.

use crate::state::{Cause, Checker, Origin};
use crate::{Binder, Definition, Mode, Shape, Substitution, Type, TypeCon, ValueSort, wired};
use hsc_diagnostics::{Diagnostic, Span, plural};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace, TypeKind};
use std::sync::Arc;

/// A message about an application leaves out any further ones.
const MOST_SHOWN_ARGUMENTS: usize = 64;

enum Argument<'t> {
    Type(&'t ast::Type),
    Kind(&'t ast::Type),
}

/// An application that has been read up to some argument.
struct Partial {
    head: Type,
    arguments: Vec<Type>,
    kind: Type,
    /// What the head's kind variables stand for.
    kinds: Substitution,
}

impl Checker<'_> {
    pub(super) fn type_application(&mut self, source: &ast::Type) -> (Type, Type) {
        let (mut head, mut arguments) = (source, Vec::new());
        while let TypeKind::App(function, argument) | TypeKind::KindApp(function, argument) = &head.kind {
            let is_kind = matches!(head.kind, TypeKind::KindApp(..));
            arguments.push(if is_kind { Argument::Kind(argument) } else { Argument::Type(argument) });
            head = function;
        }
        let (ty, kind, con) = self.type_head(head);
        let is_synonym = con.as_ref().is_some_and(|con| matches!(con.definition, Definition::Synonym { .. }));
        let mut partial = Partial { head: ty, arguments: Vec::new(), kind, kinds: Substitution::default() };
        let mut of_layer = Vec::new();
        for argument in arguments.into_iter().rev() {
            match argument {
                Argument::Type(argument) if self.is_functor_kind(partial.kind) => of_layer.push(argument),
                Argument::Type(argument) => self.apply_to_type(&mut partial, argument, is_synonym, source.span),
                Argument::Kind(argument) => self.apply_to_kind(&mut partial, argument),
            }
        }
        self.skip_binders(&mut partial, |mode| mode != Mode::Required);
        let ty = match (con.as_ref().map(|con| &con.definition), ty.as_con()) {
            (Some(definition), Some(name)) => self.saturate(name, definition, &partial, source.span),
            _ => ty.apps(partial.arguments),
        };
        if of_layer.is_empty() {
            (ty, partial.kind)
        } else {
            (self.layer_type(ty, &of_layer, source.span), wired::TYPES.star)
        }
    }

    fn type_head(&mut self, head: &ast::Type) -> (Type, Type, Option<Arc<TypeCon>>) {
        let found = match &head.kind {
            TypeKind::Var(name) => self.type_variables.get(&name.local()).map(|&(ty, kind)| (ty, kind, None)),
            TypeKind::Con(name) if name.global().namespace == Namespace::Value => {
                let value = self.env.value(name.global()).filter(|it| matches!(it.sort, ValueSort::Constructor { .. }));
                value.and_then(|value| value.ty).map(|kind| (Type::con(name.global()), kind, None))
            }
            TypeKind::Con(name) => {
                self.env.type_con(name.global()).map(|con| (Type::con(name.global()), con.kind, Some(con)))
            }
            _ => {
                let (ty, kind) = self.infer_type(head);
                Some((ty, kind, None))
            }
        };
        found.unwrap_or_else(|| {
            let message = format!("`{}` cannot be used in a type here", self.sources.text(head.span));
            self.report(Diagnostic::error(head.span, message).note("its own kind is not known yet"));
            (wired::any(), self.fresh_kind(), None)
        })
    }

    /// The first binder of the kind, and the rest of it.
    fn first_binder(&mut self, kind: Type) -> Option<(Binder, Type)> {
        if !self.resolve(kind).is_forall() {
            return None;
        }
        let (binders, context, body) = self.zonk(kind).split_forall();
        let (first, others) = binders.split_first()?;
        Some((*first, Type::forall(others.to_vec(), context.to_vec(), body)))
    }

    fn supply(partial: &mut Partial, binder: Binder, rest: Type, argument: Type) {
        partial.kinds.insert(binder.var, argument);
        partial.kind = Substitution::of(&[binder], [argument]).apply(rest);
    }

    fn skip_binders(&mut self, partial: &mut Partial, skips: fn(Mode) -> bool) {
        while let Some((binder, rest)) = self.first_binder(partial.kind).filter(|it| skips(it.0.mode)) {
            Self::supply(partial, binder, rest, self.fresh_kind());
        }
        if let ([], _, body) = partial.kind.split_forall() {
            partial.kind = body;
        }
    }

    pub fn instantiate_kind(&mut self, kind: Type) -> Type {
        let mut partial = Partial { head: kind, arguments: Vec::new(), kind, kinds: Substitution::default() };
        self.skip_binders(&mut partial, |_| true);
        partial.kind
    }

    fn apply_to_kind(&mut self, partial: &mut Partial, source: &ast::Type) {
        self.skip_binders(partial, |mode| mode == Mode::Inferred);
        let wildcards = self.wildcards.len();
        match self.first_binder(partial.kind).filter(|it| it.0.mode == Mode::Specified) {
            Some((binder, rest)) => Self::supply(partial, binder, rest, self.check_type(source, binder.kind)),
            None => {
                let message = format!("{} takes no kind argument here", self.show(partial.head));
                self.error(source.span, message);
            }
        }
        self.wildcards.truncate(wildcards);
    }

    fn apply_to_type(&mut self, partial: &mut Partial, source: &ast::Type, is_synonym: bool, span: Span) {
        self.skip_binders(partial, |mode| mode != Mode::Required);
        if let Some((binder, rest)) = self.first_binder(partial.kind) {
            let argument = self.check_monotype(source, binder.kind);
            partial.arguments.push(argument);
            return Self::supply(partial, binder, rest, argument);
        }
        let (parameter, result) = match *self.head_normal(partial.kind).shape() {
            Shape::Function(parameter, result) => (parameter, result),
            _ => {
                let (parameter, result) = (self.fresh_kind(), self.fresh_kind());
                let (ty, expected) = (
                    partial.head.apps(partial.arguments.iter().copied().take(MOST_SHOWN_ARGUMENTS)),
                    Type::function(parameter, result),
                );
                self.equate(
                    partial.kind,
                    expected,
                    &Origin::new(span, Cause::Kind { ty, found: partial.kind, expected }),
                );
                (parameter, result)
            }
        };
        let may_be_polymorphic = is_synonym || partial.head == wired::TYPES.arrow;
        let check = if may_be_polymorphic { Self::check_type } else { Self::check_monotype };
        let is_liberal = is_synonym && self.has(Extension::LiberalTypeSynonyms);
        let outer = std::mem::replace(&mut self.synonyms_may_be_partial, is_liberal);
        partial.arguments.push(check(self, source, parameter));
        self.synonyms_may_be_partial = outer;
        partial.kind = result;
    }

    /// Expands the synonyms that were passed to another synonym without their arguments.
    fn saturate_within(&mut self, ty: Type, span: Span) -> Type {
        let (head, arguments) = ty.spine();
        let Some((name, con)) = head
            .as_con()
            .and_then(|name| Some((name, self.env.type_con(name).filter(|_| name.namespace == Namespace::Type)?)))
        else {
            return ty.map(|child| self.saturate_within(child, span));
        };
        let mut partial =
            Partial { head, arguments: arguments.to_vec(), kind: con.kind, kinds: Substitution::default() };
        if !matches!(con.definition, Definition::Synonym { .. }) {
            partial.arguments.iter_mut().for_each(|argument| *argument = self.saturate_within(*argument, span));
        }
        self.saturate(name, &con.definition, &partial, span)
    }

    /// Synonyms and families must be given all their parameters.
    fn saturate(&mut self, name: Global, definition: &Definition, partial: &Partial, span: Span) -> Type {
        let (arity, sort) = match definition {
            Definition::Synonym { parameters, .. } => (parameters.len(), "synonym"),
            Definition::Family(family) => (family.arity, "family"),
            _ => return partial.head.apps(partial.arguments.iter().copied()),
        };
        let Some((own, further)) = partial.arguments.split_at_checked(arity) else {
            if self.synonyms_may_be_partial {
                return partial.head.apps(partial.arguments.iter().copied());
            }
            let (needs, given) = (plural(arity, "argument"), partial.arguments.len());
            self.error(span, format!("the type {sort} `{}` needs {needs}, but is given {given}", name.name));
            return wired::any();
        };
        let applied = match definition {
            Definition::Synonym { parameters, body } => {
                let mut substitution = partial.kinds.clone();
                parameters
                    .iter()
                    .zip(own)
                    .for_each(|(parameter, &argument)| substitution.insert(parameter.var, argument));
                let expanded = substitution.apply(*body);
                if !parameters.is_empty() && !self.check_size(expanded, span) {
                    return wired::any();
                }
                if self.has(Extension::LiberalTypeSynonyms) { self.saturate_within(expanded, span) } else { expanded }
            }
            Definition::Family(family) => {
                let kinds = family.kind_arguments.iter().map(|&var| partial.kinds.get(var).unwrap_or_else(wired::any));
                Type::new(Shape::Family(name, own.iter().copied().chain(kinds).collect()))
            }
            _ => partial.head,
        };
        applied.apps(further.iter().copied())
    }
}
