//! The heads of instances, written or derived, and the rules that keep them consistent with each other.

use crate::state::Checker;
use crate::{Binder, Class, Head, Instance, Type, wired};
use hsc_diagnostics::Span;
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

pub(super) struct Derivation {
    pub source: Source,
    /// What the methods need, over the instance's variables.
    pub needs: Vec<Type>,
}

pub(super) enum Source {
    /// Generated bindings; none for `anyclass`.
    Bindings(Vec<ast::Binding>),
    /// The methods of the instance for this type, which has the same representation.
    Via(Type),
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
    pub(super) fn is_derived(&self) -> bool {
        matches!(self.methods, Methods::Derived(_))
    }
    pub(super) fn applied(&self) -> Type {
        self.instance.head.applied(self.class.name)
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
        bodies.extend(self.derive_representations(module, &bodies));
        self.infer_contexts(&mut bodies[first_inferred..]);
        bodies.iter().for_each(|body| self.env.define_instance(body.class.name, body.instance.clone()));
        bodies
    }

    fn declare_instance<'d>(&mut self, source: &'d ast::Instance) -> Option<InstanceBody<'d>> {
        let declared = self.solving_kinds(|checker| checker.read_instance_head(&source.head));
        self.forbid_wildcards();
        let body = self.add_instance(declared, Methods::Written(&source.methods));
        let written: Vec<_> =
            source.type_instances.iter().filter_map(|it| Some((self.declare_type_instance(it)?, it.span))).collect();
        let body = body?;
        for ((family, equation), span) in &written {
            self.check_associated(&body.class, &body.instance.head, (*family, &equation.head.arguments), *span);
        }
        for family in body.class.families.iter().filter(|family| written.iter().all(|it| it.0.0 != family.name)) {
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
        self.check_dependencies_covered(&class, &head, &context, span);
        self.check_context_shrinks(class.name, &head, &context, span);
        self.check_unambiguous(Type::forall(head.binders.clone(), context.clone(), head.applied(class.name)), span);
        let by_extension = if self.has(Extension::IncoherentInstances) {
            Some(Overlap::Incoherent)
        } else {
            self.has(Extension::OverlappingInstances).then_some(Overlap::Overlaps)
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
}
