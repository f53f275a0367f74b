//! The heads of instances, written or derived, and the rules that keep them consistent with each other.

use super::deriving::Derivation;
use crate::state::Checker;
use crate::{Binder, Class, Head, Instance, Substitution, Type, Unifier, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace, Overlap, TypeBody};
use std::sync::Arc;

/// An instance of this module, whose methods are yet to be checked.
pub struct InstanceBody<'d> {
    pub(super) class: Arc<Class>,
    pub(super) instance: Arc<Instance>,
    /// Where it is in its class's index.
    pub(super) position: usize,
    pub(super) methods: Methods<'d>,
    pub(super) span: Span,
}

pub(super) enum Methods<'d> {
    Written(&'d [ast::Binding]),
    Derived(Derivation),
}

/// `forall binders. context => applied`, with solved kinds.
pub(super) struct Declared {
    pub binders: Vec<Binder>,
    pub context: Vec<Type>,
    pub applied: Type,
    pub overlap: Option<Overlap>,
    pub span: Span,
}

impl InstanceBody<'_> {
    pub(super) fn applied(&self) -> Type {
        Type::con(self.class.name).apps(self.instance.head.arguments.iter().copied())
    }
}

impl Checker<'_> {
    /// Declares every instance of the module, of classes and of families.
    pub fn declare_instances<'d>(&mut self, module: &'d ast::Module) -> Vec<InstanceBody<'d>> {
        module.type_instances.iter().for_each(|equation| _ = self.declare_type_instance(equation));
        let mut data_types: Vec<(Global, &ast::DataBody)> = Vec::new();
        for declaration in module.types.iter().flatten() {
            if let TypeBody::Data(body) = &declaration.body {
                data_types.push((declaration.name.global(), body));
            }
        }
        data_types
            .extend(module.data_instances.iter().filter_map(|it| Some((self.declare_data_instance(it)?, &it.body))));
        let mut bodies = Vec::new();
        for source in &module.instances {
            bodies.extend(self.declare_instance(source));
            data_types.extend(
                source.data_instances.iter().filter_map(|it| Some((self.declare_data_instance(it)?, &it.body))),
            );
        }
        bodies.extend(module.derivings.iter().filter_map(|source| self.declare_standalone(source)));
        let first_inferred = bodies.len();
        for (data, body) in data_types {
            bodies.extend(body.deriving.iter().filter_map(|clause| self.declare_derived(data, clause)));
        }
        self.infer_contexts(&mut bodies[first_inferred..]);
        bodies.iter().for_each(|body| self.env.define_instance(body.class.name, body.instance.clone()));
        bodies
    }

    fn declare_instance<'d>(&mut self, source: &'d ast::Instance) -> Option<InstanceBody<'d>> {
        let declared = self.solving_kinds(|checker| checker.read_instance_head(&source.head));
        self.forbid_wildcards();
        let body = self.add_instance(declared, Methods::Written(&source.methods));
        let written: Vec<Global> =
            source.type_instances.iter().filter_map(|it| self.declare_type_instance(it)).collect();
        let body = body?;
        for family in body.class.families.iter().filter(|family| !written.contains(&family.name)) {
            self.add_default_equation(family, &body.instance.head, body.span);
        }
        Some(body)
    }

    pub(super) fn read_instance_head(&mut self, source: &ast::InstanceHead) -> Declared {
        let binders = self.bind_all(&source.implicit, &source.binders);
        let context = self.check_context(&source.context);
        let applied = self.check_type(&source.applied, wired::TYPES.constraint);
        Declared { binders, context, applied, overlap: source.overlap, span: source.applied.span }
    }

    pub(super) fn class_of(&mut self, applied: Type, span: Span) -> Option<(Arc<Class>, Vec<Type>)> {
        let parts =
            applied.as_applied_con().and_then(|(name, arguments)| Some((self.env.class(name)?, arguments.to_vec())));
        if parts.is_none() && applied != wired::any() {
            let message = format!("{} is not a class that can have instances", self.show(applied.head()));
            self.error(span, message);
        }
        // Any other number of arguments was a kind error.
        parts.filter(|(class, arguments)| class.parameters.len() == arguments.len())
    }

    pub(super) fn add_instance<'d>(&mut self, declared: Declared, methods: Methods<'d>) -> Option<InstanceBody<'d>> {
        let span = declared.span;
        let (class, arguments) = self.class_of(declared.applied, span)?;
        let head = self.finish_head(class.name, &declared.binders, &arguments);
        self.check_patterns(&head.arguments, span);
        self.check_consistent(&class, &head, span);
        let context: Vec<Type> = declared.context.into_iter().map(|it| self.settle_kinds(it)).collect();
        self.check_coverage(&class, &head, span);
        let by_extension = match () {
            _ if self.has(Extension::IncoherentInstances) => Some(Overlap::Incoherent),
            _ => self.has(Extension::OverlappingInstances).then_some(Overlap::Overlaps),
        };
        let name = self.instance_name(class.name, &head);
        let instance = Arc::new(Instance { name, head, context, overlap: declared.overlap.or(by_extension) });
        let position = self.instances_of(class.name).insert(&instance.head, instance.clone());
        Some(InstanceBody { class, instance, position, methods, span })
    }

    /// Says what the instance is for, and differs from every other of the module.
    fn instance_name(&mut self, class: Global, head: &Head) -> Global {
        let constructors = head.arguments.iter().filter_map(|argument| argument.head().as_con());
        let stem = constructors.fold(format!("$f{}", class.name), |stem, con| stem + &con.name);
        let spellings = std::iter::once(stem.clone()).chain((1..).map(|number| format!("{stem}${number}")));
        let mut names = spellings.map(|name| Global::new(&self.out.name, &name, Namespace::Value));
        names.find(|&name| self.instance_names.insert(name)).expect("the spellings do not end")
    }

    fn check_consistent(&mut self, class: &Class, head: &Head, span: Span) {
        let index = self.instances_of(class.name);
        let by_first = class.dependencies.iter().all(|dependency| dependency.from.contains(&0));
        let others = if by_first { index.may_unify(&head.arguments) } else { index.all().into() };
        let shown = |head: &Head| Type::con(class.name).apps(head.arguments.iter().copied());
        let covers = |a: &Head, b: &Head| Substitution::matching(&a.arguments, &b.arguments).is_some();
        for other in others.iter().filter(|other| other.head.has_kinds_of(head)) {
            let same_kinds =
                head.kinds.iter().zip(&other.head.kinds).all(|(a, b)| a.1.as_var().is_some() == b.1.as_var().is_some());
            if covers(head, &other.head) && covers(&other.head, head) && same_kinds {
                let diagnostic = Diagnostic::error(span, format!("the instance `{}` is declared twice", shown(head)));
                return self.report(diagnostic.note(format!("the other one is in `{}`", other.name.module)));
            }
            let conflicts = class.dependencies.iter().any(|dependency| {
                let ((from, to), (other_from, other_to)) =
                    (dependency.sides(&head.arguments), dependency.sides(&other.head.arguments));
                let mut unifier = Unifier::new(&|_| true);
                unifier.unify_all(&from, &other_from) && !unifier.unify_all(&to, &other_to)
            });
            if conflicts {
                let message = format!("`{}` and `{}` break a functional dependency", shown(head), shown(&other.head));
                return self.error(span, message);
            }
        }
    }

    /// What a dependency determines may mention only variables of what determines it.
    fn check_coverage(&mut self, class: &Class, head: &Head, span: Span) {
        for dependency in class.dependencies.iter().filter(|_| !self.has(Extension::UndecidableInstances)) {
            let (from, to) = dependency.sides(&head.arguments);
            let mut variables = to.iter().flat_map(|ty| ty.free_vars());
            if let Some(free) = variables.find(|&var| !from.iter().any(|ty| ty.mentions(var))) {
                let message =
                    format!("the functional dependency of `{}` does not determine `{}`", class.name.name, free.name);
                let help = "if the context determines it, enable `UndecidableInstances`";
                return self.report(Diagnostic::error(span, message).help(help));
            }
        }
    }
}
