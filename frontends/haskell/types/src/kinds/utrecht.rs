//! Reads `exists`, and the wildcards `...` and `%a`.

use crate::state::Checker;
use crate::{Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, TypeKind};
use ustr::Ustr;

impl Checker<'_> {
    pub(super) fn existential_type(&mut self, binders: &[ast::TypeBinder], body: &ast::Type) -> Type {
        if matches!(body.kind, TypeKind::Qualified(..)) {
            let help = "put the methods beside the value, or use a constructor with a context";
            self.report(Diagnostic::error(body.span, "`exists` cannot hide a class constraint").help(help));
        }
        let binders = self.bind_explicit(binders);
        wired::exists(binders, self.check_type(body, wired::TYPES.star))
    }

    /// All the wildcards of one name in one signature are the same type.
    pub(super) fn wildcard(&mut self, name: Option<Ustr>, span: Span) -> Type {
        let earlier = name.and_then(|name| self.utrecht.named_wildcards.get(&name).copied());
        let ty = match earlier.filter(|&earlier| self.wildcards.iter().any(|it| it.1 == earlier)) {
            Some(earlier) => earlier,
            None if self.has(Extension::VariantSubsumption) => self.fresh_open(),
            None => self.fresh(),
        };
        self.utrecht.named_wildcards.extend(name.map(|name| (name, ty)));
        self.wildcards.push((span, ty));
        ty
    }
}
