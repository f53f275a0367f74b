//! `LocalInstances`: instances among the bindings of a `let` or `where`.
//!
//! Their heads are assumed in the whole block and what it scopes over. Each dictionary is then a local binding, in one
//! recursive group with the block's other bindings, so that either may use the other.

use super::instances::{InstanceBody, Methods};
use crate::elaborated::{Binding, Expr, Group, Var};
use crate::state::{Cause, Checker, Origin};
use crate::{Class, Instance, Type, wired};
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast;
use std::sync::Arc;

impl InstanceBody<'_> {
    fn scheme(&self) -> Type {
        Type::forall(self.instance.head.binders.clone(), self.instance.context.clone(), self.applied())
    }
}

impl Checker<'_> {
    /// Leaves open the frame that assumes the instances.
    pub fn check_block_with_instances(&mut self, block: &ast::Bindings) -> Group {
        let mut bodies: Vec<InstanceBody> = Vec::new();
        for source in &block.instances {
            let body = self.read_local_instance(source, &bodies);
            bodies.extend(body);
        }
        self.open_frame();
        let givens: Vec<Type> = bodies.iter().map(|body| wired::local_instance(body.scheme())).collect();
        let scope = self.assume(&givens);
        self.utrecht.has_local_instances = true;
        let mut bindings: Vec<Binding> = self.check_groups(block).into_iter().flat_map(|it| it.bindings).collect();
        if let Some(scope) = scope {
            for (body, local) in bodies.iter().zip(self.out.scopes[scope].parameters.clone()) {
                bindings.push(Binding::plain(Var::Local(local), self.local_dictionary(body, Var::Local(local))));
            }
            bindings.push(Binding::Dictionaries(scope));
        }
        Group { recursive: true, bindings }
    }

    fn read_local_instance<'d>(
        &mut self,
        source: &'d ast::Instance,
        earlier: &[InstanceBody],
    ) -> Option<InstanceBody<'d>> {
        let declared = self.solving_kinds(|checker| checker.read_instance_head(&source.head));
        self.forbid_wildcards();
        let (applied, span) = (self.zonk(declared.applied), declared.span);
        let (class, arguments) = self.class_of(applied, span)?;
        if !class.families.is_empty() {
            self.error(span, format!("`{}` has associated types, so its instances cannot be local", class.name.name));
        }
        let head = self.finish_head(class.name, &declared.binders, &arguments);
        self.check_patterns(&head.arguments, span);
        let rivals = earlier.iter().filter(|other| other.class.name == class.name);
        for other in rivals {
            if self.covers(&head, &other.instance.head) && self.covers(&other.instance.head, &head) {
                let message = format!("the instance {} is declared twice in this block", self.show(applied));
                self.report(Diagnostic::error(span, message).related(other.span, "the first is here"));
                return None;
            }
        }
        let context = declared.context.into_iter().map(|predicate| self.settle_kinds(predicate)).collect();
        let instance = Arc::new(Instance { name: class.name, head, context, overlap: None });
        let body = InstanceBody { class, instance, position: 0, methods: Methods::Written(&source.methods), span };
        self.check_unambiguous(body.scheme(), span);
        Some(body)
    }

    fn local_dictionary(&mut self, body: &InstanceBody, itself: Var) -> Expr {
        self.within_instance(body, |checker, applied, rigid| {
            let origin = Origin::new(body.span, Cause::Superclass(applied));
            let mut fields: Vec<Expr> =
                checker.superclasses(applied).into_iter().map(|it| checker.dictionary(it.0, origin)).collect();
            let bindings = body.method_bindings();
            let own = |checker: &mut Self| {
                Expr::Var(itself)
                    .instantiate(body.instance.context.iter().map(|&it| checker.dictionary(rigid.apply(it), origin)))
            };
            for method in &body.class.methods {
                fields.push(checker.method_at(body, applied, (method, bindings.get(&method.name).copied()), own));
            }
            Expr::Con(Class::dictionary_constructor(body.class.name)).apply(fields)
        })
    }
}
