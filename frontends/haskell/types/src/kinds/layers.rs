//! Applications of pattern functors. See Note [Layers].

use crate::state::Checker;
use crate::{Layer, Type, is_polytypic, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast;

impl Checker<'_> {
    pub(super) fn is_functor_kind(&mut self, kind: Type) -> bool {
        self.resolve(kind).as_con().is_some_and(|name| is_polytypic(name, "PatternFunctor"))
    }

    pub(super) fn layer_type(&mut self, functor: Type, arguments: &[&ast::Type], span: Span) -> Type {
        let &[parameter, recursive] = arguments else {
            let message = format!("the pattern functor {} takes two arguments", self.show(functor));
            self.error(span, message);
            return Layer { functor, parameter: wired::any(), recursive: wired::any() }.ty();
        };
        let [parameter, recursive] = [parameter, recursive].map(|it| self.check_monotype(it, wired::TYPES.star));
        Layer { functor, parameter, recursive }.ty()
    }
}
