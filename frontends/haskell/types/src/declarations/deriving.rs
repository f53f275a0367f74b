//! Derived instances: which strategy makes their methods, and what context they need.

use super::instances::{Declared, Derivation, InstanceBody, Methods, Source};
use crate::derive::{self, Request};
use crate::state::{Cause, Checker, Origin, Rigidity};
use crate::{Binder, Class, Contents, DataType, Equation, Flavour, Head, Instance, Mode, Shape};
use crate::{Substitution, TyVar, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Strategy};
use indexmap::IndexSet;
use std::sync::Arc;

/// Contexts of mutually recursive instances are inferred together, in at most this many rounds.
const MOST_ROUNDS: usize = 100;

impl Checker<'_> {
    fn read_via(&mut self, strategy: Option<&Strategy>) -> (Vec<Binder>, Option<(Type, Type)>) {
        let Some(Strategy::Via(scheme)) = strategy else { return (Vec::new(), None) };
        (self.bind_implicit(&scheme.implicit), Some(self.infer_type(&scheme.body)))
    }

    pub(super) fn declare_standalone(&mut self, source: &ast::StandaloneDeriving) -> Option<InstanceBody<'static>> {
        let (declared, via) = self.solving_kinds(|checker| {
            let (binders, via) = checker.read_via(source.strategy.as_ref());
            let mut declared = checker.read_instance_head(&source.head);
            declared.binders.splice(..0, binders);
            (declared, via.map(|via| via.0))
        });
        self.forbid_wildcards();
        self.add_derived(declared, source.strategy.as_ref(), via, true)
    }

    pub(super) fn declare_derived(&mut self, data: Global, clause: &ast::Deriving) -> Option<InstanceBody<'static>> {
        let (data, span) = (self.env.data_type(data)?, clause.class.body.span);
        let (mut binders, class, kind, via) = self.solving_kinds(|checker| {
            let (mut binders, via) = checker.read_via(clause.strategy.as_ref());
            binders.extend(checker.bind_implicit(&clause.class.implicit));
            let kind = via.map_or_else(|| checker.fresh_kind(), |via| via.1);
            let class = checker.check_type(&clause.class.body, Type::function(kind, wired::TYPES.constraint));
            (binders, class, kind, via.map(|via| via.0))
        });
        self.forbid_wildcards();
        let mut subject = data.applied;
        binders.splice(..0, data.parameters.iter().copied());
        for _ in self.zonk(kind).split_functions().0 {
            let Some((shorter, last)) =
                subject.split_app().filter(|it| it.1.as_var().is_some_and(|var| !it.0.mentions(var)))
            else {
                let (class, kind) = (self.show(class), self.show(kind));
                self.error(
                    span,
                    format!("cannot derive {class} for `{}`: the class is for types of kind {kind}", data.applied),
                );
                return None;
            };
            binders.retain(|binder| binder.ty() != last);
            subject = shorter;
        }
        let declared = Declared { binders, context: Vec::new(), applied: class.app(subject), overlap: None, span };
        self.add_derived(declared, clause.strategy.as_ref(), via, false)
    }

    fn add_derived(
        &mut self,
        declared: Declared,
        strategy: Option<&Strategy>,
        via: Option<Type>,
        is_standalone: bool,
    ) -> Option<InstanceBody<'static>> {
        let (applied, span) = (self.zonk(declared.applied), declared.span);
        let (class, _) = self.class_of(applied, span)?;
        // Every type has these already.
        if ["Typeable", "Lift"].iter().any(|name| class.name.is_known(name)) {
            return None;
        }
        let derivation = match via {
            Some(via) => Ok(self.reusing(applied, via)),
            None if strategy.is_none()
                && let Some(generic) = self.generic_derivation(&class, applied, span) =>
            {
                Ok(generic)
            }
            None => self.derivation(&class, applied, strategy, is_standalone, span),
        };
        let report = |why| Diagnostic::error(span, format!("cannot derive `{applied}`")).label(why);
        let derivation = derivation.map_err(|why| self.report(report(why))).ok()?;
        let via = if let Source::Via(via) = derivation.source { Some(via) } else { None };
        let body = self.add_instance(declared, Methods::Derived(derivation))?;
        self.derive_associated_types(&body, via);
        Some(body)
    }

    fn derivation(
        &mut self,
        class: &Class,
        applied: Type,
        strategy: Option<&Strategy>,
        is_standalone: bool,
        span: Span,
    ) -> Result<Derivation, String> {
        let subject = applied.split_app().map(|it| it.1);
        let (stock, wrapped) =
            (derive::is_stock(class.name, self.known), subject.and_then(|it| self.unwrap_newtype(it)));
        let (generalised, any_class) =
            (self.has(Extension::GeneralizedNewtypeDeriving), self.has(Extension::DeriveAnyClass));
        let may_reuse = match class.name.name.as_str() {
            _ if !stock => generalised && !any_class,
            "Eq" | "Ord" | "Ix" | "Bounded" => true,
            "Enum" | "Functor" | "Foldable" => generalised,
            _ => false,
        };
        // The instance for a recursive newtype would be defined as itself.
        let is_recursive = |wrapped: Type| stock && Some(wrapped.head()) == subject.map(Type::head);
        match (strategy, stock, wrapped) {
            (Some(Strategy::Newtype), _, Some(wrapped)) => Ok(self.reusing(applied, wrapped)),
            (Some(Strategy::Newtype), ..) => {
                Err("it is not a newtype whose field ends in the dropped parameters".into())
            }
            (None, _, Some(wrapped)) if may_reuse && !is_recursive(wrapped) && !wrapped.is_forall() => {
                Ok(self.reusing(applied, wrapped))
            }
            (Some(Strategy::Stock) | None, true, _) => self.stock(class.name, applied, is_standalone, span),
            (Some(Strategy::Anyclass), ..) => Ok(by_defaults(class, applied)),
            (None, ..) if any_class => Ok(by_defaults(class, applied)),
            _ => {
                let is_newtype =
                    subject.and_then(|it| self.data_type_of(it)).is_some_and(|it| it.flavour == Flavour::Newtype);
                let extension =
                    if is_newtype && !generalised { "GeneralizedNewtypeDeriving" } else { "DeriveAnyClass" };
                Err(format!(
                    "`{}` is not a class that the compiler can derive; `{extension}` may help",
                    class.name.name
                ))
            }
        }
    }

    fn reusing(&mut self, applied: Type, via: Type) -> Derivation {
        let via = self.settle_kinds(via);
        Derivation {
            source: Source::Via(via),
            needs: applied.split_app().map(|it| it.0.app(via)).into_iter().collect(),
        }
    }

    fn stock(&mut self, name: Global, applied: Type, is_standalone: bool, span: Span) -> Result<Derivation, String> {
        let not_data = || "it is not for a data type".to_owned();
        let (class, ty) = applied.split_app().ok_or_else(not_data)?;
        let data: Arc<DataType> = self.data_type_of(ty).ok_or_else(not_data)?;
        let is_over_last = ty.spine().1.len() < data.applied.spine().1.len();
        let unusual = data.constructors.iter().find(|constructor| !constructor.is_plain());
        if let Some(constructor) = unusual.filter(|_| !is_standalone && !is_over_last) {
            return Err(format!(
                "`{}` has a context or hidden types: use a standalone `deriving instance`",
                constructor.name.name
            ));
        }
        let bindings = derive::methods(self.request(name, &data, span))?;
        let representation = derive::representation(self.request(name, &data, span));
        let mut needs = Vec::new();
        for constructor in data.constructors.iter().filter(|_| representation.is_none()) {
            let instantiation = instantiation(constructor.result, ty);
            let mut needed: Vec<Type> = constructor.field_types().collect();
            if let Some(last) = constructor.last_parameter().filter(|_| is_over_last) {
                needed = needed.into_iter().flat_map(|field| containers(field, last)).collect();
            }
            needs.extend(needed.into_iter().map(|needed| class.app(instantiation.apply(needed))));
        }
        if let Some((family, rhs)) = representation {
            let unknown = |var| Binder { var, kind: wired::any(), mode: Mode::Specified };
            let head = Head {
                binders: ty.free_vars().into_iter().map(unknown).collect(),
                arguments: vec![ty],
                guards: Vec::new(),
            };
            self.add_equation(family, Equation { head, rhs: instantiation(data.applied, ty).apply(rhs) }, span);
        }
        Ok(Derivation { source: Source::Bindings(bindings), needs })
    }

    fn request<'r>(&'r mut self, class: Global, data: &'r DataType, span: Span) -> Request<'r> {
        let bounds_sums = self.has(Extension::GenericDeriving);
        Request { class, data, known: self.known, local_count: &mut self.out.local_count, span, bounds_sums }
    }

    fn derive_associated_types(&mut self, body: &InstanceBody, via: Option<Type>) {
        let head = &body.instance.head;
        for family in &body.class.families {
            let Some(via) = via.filter(|_| self.env.family(family.name).is_some()) else {
                self.add_default_equation(family, head, body.span);
                continue;
            };
            let argument = |shared: &Option<usize>| {
                shared.map_or_else(|| Type::var(self.fresh_type_var("t")), |at| head.arguments[at])
            };
            let arguments: Vec<Type> = family.shared.iter().map(argument).collect();
            let is_last = |shared: &Option<usize>| *shared == Some(head.arguments.len() - 1);
            let reused =
                arguments.iter().zip(&family.shared).map(|(&it, shared)| if is_last(shared) { via } else { it });
            let rhs = Type::new(Shape::Family(family.name, reused.collect()));
            let head = self.finish_head(family.name, &head.binders, &arguments);
            self.add_equation(family.name, Equation { head, rhs }, body.span);
        }
    }

    /// Finds the least contexts that let each instance's needs be solved, starting from empty ones.
    pub(super) fn infer_contexts(&mut self, bodies: &mut [InstanceBody]) {
        for _ in 0..MOST_ROUNDS {
            let mut changed = false;
            for body in bodies.iter_mut().filter(|body| !body.instance.head.binders.is_empty()) {
                let context = self.simplified_needs(body);
                let old = &body.instance.context;
                if context.len() != old.len() || context.iter().any(|predicate| !old.contains(predicate)) {
                    body.instance = Arc::new(Instance { context, ..Instance::clone(&body.instance) });
                    self.instances_of(body.class.name).replace(body.position, body.instance.clone());
                    changed = true;
                }
            }
            if !changed {
                break;
            }
        }
    }

    /// Constraints that a context may not hold are left out; checking the methods then reports them.
    fn simplified_needs(&mut self, body: &InstanceBody) -> Vec<Type> {
        let Methods::Derived(derivation) = &body.methods else { return Vec::new() };
        let binders = &body.instance.head.binders;
        let skolems: Vec<Type> =
            binders.iter().map(|it| self.fresh_skolem(it.var.name, it.kind, body.span, Rigidity::Signature)).collect();
        let rigid = Substitution::of(binders, skolems.clone());
        let superclasses = self.superclasses(body.applied()).into_iter().map(|it| it.0);
        let needs: IndexSet<Type> =
            derivation.needs.iter().copied().chain(superclasses).map(|it| rigid.apply(it)).collect();
        let origin = Origin::new(body.span, Cause::Deriving(body.applied()));
        let ((), wanted) = self.capturing(|checker| needs.into_iter().for_each(|need| _ = checker.want(need, origin)));
        let mut context = IndexSet::new();
        for wanted in self.solve(wanted).simple {
            let predicate = self.zonk(wanted.predicate());
            if is_simple(predicate) {
                context.insert(abstracted(predicate, &skolems, binders));
            }
        }
        self.without_implied(context.into_iter().collect())
    }
}

/// What the variables of `general` are in `ty`, which may lack its last arguments.
fn instantiation(general: Type, ty: Type) -> Substitution {
    let mut substitution = Substitution::default();
    general
        .spine()
        .1
        .into_iter()
        .zip(ty.spine().1)
        .for_each(|(pattern, target)| _ = substitution.matches(pattern, target));
    substitution
}

/// The functors that a type holds `element` in, other than tuples and functions.
fn containers(ty: Type, element: TyVar) -> Vec<Type> {
    let within = |parts: &[Type]| parts.iter().flat_map(|&part| containers(part, element)).collect();
    match *ty.shape() {
        _ if !ty.mentions(element) => Vec::new(),
        _ if let Some(components) = ty.as_tuple() => within(&components),
        Shape::Function(argument, result) => within(&[argument, result]),
        Shape::Forall(_, _, body) => within(&[body]),
        Shape::App(container, last) => [vec![container], within(&[last])].concat(),
        _ => Vec::new(),
    }
}

/// `anyclass` needs what the default signatures ask of the class's own variables.
fn by_defaults(class: &Class, applied: Type) -> Derivation {
    let substitution = Substitution::of(&class.parameters, applied.spine().1);
    let special = class.methods.iter().filter_map(|method| method.default.filter(|&default| default != method.ty));
    let contexts = special.flat_map(|default| {
        let (own, context, _) = default.split_forall();
        context.iter().filter(move |predicate| own.iter().all(|binder| !predicate.mentions(binder.var)))
    });
    Derivation { source: Source::Bindings(Vec::new()), needs: contexts.map(|&it| substitution.apply(it)).collect() }
}

/// A class applied to skolems and their applications, with none twice: so there are only finitely many.
fn is_simple(predicate: Type) -> bool {
    fn distinct(ty: Type, seen: &mut Vec<Type>) -> bool {
        match *ty.shape() {
            Shape::Skolem(_) if !seen.contains(&ty) => {
                seen.push(ty);
                true
            }
            Shape::App(function, argument) => distinct(function, seen) && distinct(argument, seen),
            _ => false,
        }
    }
    let (arguments, mut seen) = (predicate.spine().1, Vec::new());
    let is_fixed = |ty: Type| arguments.len() > 1 && !ty.has(Contents::SKOLEM.with(Contents::VAR).with(Contents::META));
    predicate.has(Contents::SKOLEM)
        && arguments.iter().all(|&argument| is_fixed(argument) || distinct(argument, &mut seen))
}

fn abstracted(ty: Type, skolems: &[Type], binders: &[Binder]) -> Type {
    match skolems.iter().position(|&skolem| skolem == ty) {
        Some(position) => binders[position].ty(),
        None => ty.map(|child| abstracted(child, skolems, binders)),
    }
}
