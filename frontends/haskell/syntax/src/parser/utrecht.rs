//! The syntax that comes from the Utrecht Haskell Compiler.

use super::names::unqualified;
use super::{Kind, Parsed, Parser, fail};
use crate::Extension;
use crate::ast::*;

impl Parser<'_> {
    /// At `exists a`. Elsewhere the word is an ordinary variable.
    pub(super) fn at_exists(&self) -> bool {
        self.at_word("exists") && {
            let end = self.skip_binders(self.position + 1);
            end > self.position + 1 && self.kind_at(end) == Kind::Dot
        }
    }

    pub(super) fn exists(&mut self) -> Parsed<TypeKind> {
        let keyword = self.bump().span;
        self.require(Extension::ExistentialTypes, keyword, "`exists`");
        let binders = self.repeated(|parser| !parser.at(Kind::Dot), Self::type_binder)?;
        self.bump();
        Ok(TypeKind::Exists(binders, Box::new(self.ty()?)))
    }

    /// Whether `...` or `%a` starts this far ahead.
    pub(super) fn wildcard_is_ahead(&self, distance: usize) -> bool {
        let token = self.token_at(self.position + distance);
        let is_named = token.text == "%" && token.is_prefix() && self.kind_ahead(distance + 1) == Kind::VarId;
        self.has(Extension::TypeWildcards)
            && self.kind_ahead(distance) == Kind::VarSym
            && (token.text == "..." || is_named)
    }

    pub(super) fn wildcard(&mut self) -> Parsed<TypeKind> {
        if self.bump().text == "..." {
            return Ok(TypeKind::Wildcard(None));
        }
        Ok(TypeKind::Wildcard(Some(self.type_variable()?.text)))
    }

    /// At the `~` of `f ~x`.
    pub(super) fn at_uninstantiated(&self) -> bool {
        self.has(Extension::ImpredicativeArguments) && self.at(Kind::Tilde) && self.token().is_prefix()
    }

    pub(super) fn uninstantiated(&mut self) -> Parsed<ExprKind> {
        self.bump();
        Ok(ExprKind::Uninstantiated(Box::new(self.nested(Self::atom)?)))
    }

    /// The right-hand side of an equation, and any `:: type` before it.
    pub(super) fn rhs_with_result(&mut self) -> Parsed<Rhs> {
        if !(self.at(Kind::DoubleColon) && (self.has(Extension::ResultSignatures) || self.sees(Kind::Equals, &[]))) {
            return self.rhs(Kind::Equals);
        }
        self.require(Extension::ResultSignatures, self.span(), "a signature on a result");
        let result = self.after(Kind::DoubleColon, Self::scheme)?.map(Box::new);
        Ok(Rhs { result, ..self.rhs(Kind::Equals)? })
    }

    /// At `T :: kind`, which is not a pattern binding.
    pub(super) fn at_bare_kind_signature(&self) -> bool {
        self.at_constructor()
            && matches!(self.kind_after_name(), Some(Kind::Comma | Kind::DoubleColon))
            && !self.sees(Kind::Equals, &[])
            && (self.has(Extension::BareKindSignatures) || self.sees(Kind::Star, &[]))
    }

    pub(super) fn bare_kind_signature(&mut self, module: &mut Module) -> Parsed<()> {
        self.require(Extension::BareKindSignatures, self.span(), "a kind signature without `type`");
        let (names, kind) = self.typed_names(|parser| unqualified(parser.name()?))?;
        module.kind_signatures.extend(names.into_iter().map(|name| (name, kind.clone())));
        Ok(())
    }

    /// What follows `default` in `default C T`, as the constraint `C T`. Of `(T, U)` only the first counts.
    pub(super) fn class_default(&mut self) -> Parsed<Type> {
        self.require(Extension::ClassDefaults, self.previous_span(), "a `default` for one class");
        let class = Type::con(self.name()?);
        let ty = self.applied_type()?;
        Ok(match ty.kind {
            TypeKind::Tuple(mut alternatives) => Type::apply(class, alternatives.swap_remove(0)),
            _ => Type::apply(class, ty),
        })
    }

    pub(super) fn derivable(&mut self) -> Parsed<Derivable> {
        let open = self.bump();
        self.with_indent(0, |parser| {
            if !parser.at_constructor() {
                return parser.unexpected("a class, one of its methods, and a function");
            }
            let (class, method, function) = (parser.name()?, parser.variable()?, parser.variable()?);
            parser.close(open)?;
            Ok(Derivable { class, method, function })
        })
    }

    pub(super) fn local_instance(&mut self) -> Parsed<Instance> {
        self.require(Extension::LocalInstances, self.span(), "an instance in `let` or `where`");
        let instance = self.instance(super::layout::Block::Plain)?;
        if !(instance.type_instances.is_empty() && instance.data_instances.is_empty()) {
            return fail(instance.head.applied.span, "a local instance cannot define associated types");
        }
        Ok(instance)
    }
}
