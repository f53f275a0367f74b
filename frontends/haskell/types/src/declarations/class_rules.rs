//! Declares `default C T` and `{-# DERIVABLE C method function #-}`. Like instances, they reach every importer.

use crate::state::{Cause, Checker, Origin};
use crate::{ClassRule, Type, wired};
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast;
use rustc_hash::FxHashMap;

impl Checker<'_> {
    pub fn declare_class_rules(&mut self, module: &ast::Module) {
        let mut places = FxHashMap::default();
        for source in &module.class_defaults {
            let applied = self.solving_kinds(|checker| checker.check_type(source, wired::TYPES.constraint));
            self.forbid_wildcards();
            let applied = self.settle_kinds(applied);
            let Some((class, arguments)) = self.class_of(applied, source.span) else { continue };
            if let Some(first) = places.insert(class.name, source.span) {
                let message = format!("the class `{}` has two `default` declarations", class.name.name);
                self.report(Diagnostic::error(source.span, message).related(first, "the first is here"));
            }
            self.want(applied, Origin::new(source.span, Cause::Syntax("this default")));
            arguments.into_iter().for_each(|ty| self.env.define_class_rule(class.name, ClassRule::Default(ty)));
        }
        for ast::Derivable { class, method, function } in &module.derivables {
            let ty = self.type_before_inference(module, function);
            let rule = ClassRule::Derivable { method: method.global(), function: function.global(), ty };
            self.env.define_class_rule(class.global(), rule);
        }
    }

    /// The type of an imported variable, or the complete signature of one of this module.
    fn type_before_inference(&mut self, module: &ast::Module, name: &ast::Name) -> Option<Type> {
        let mut signatures = module.values.iter().flat_map(|binding| &binding.signatures);
        match signatures.find(|signature| signature.name.target == name.target) {
            Some(signature) => (!ast::is_partial(&signature.scheme)).then(|| self.signature(&signature.scheme)),
            None => self.env.value(name.global())?.ty,
        }
    }
}
