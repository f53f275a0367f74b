//! Equations of type families, and instances of data families.

use crate::state::Checker;
use crate::{AssociatedFamily, Binder, Definition, Equation, Head, Mode, Shape, Substitution, Type};
use crate::{generated_name, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, Global, Namespace};
use std::sync::Arc;

pub(super) struct RawEquation {
    pub family: Global,
    binders: Vec<Binder>,
    arguments: Vec<Type>,
    rhs: Type,
    span: Span,
}

impl Checker<'_> {
    /// The left side with its kind and its variables, among which are its wildcards and an enclosing instance's.
    fn read_family_head(&mut self, head: &ast::FamilyHead) -> (Vec<Binder>, Type, Type) {
        let mut binders = self.bind_all(&head.implicit, &head.binders);
        let earlier = self.wildcards.len();
        let (applied, kind) = self.infer_type(&head.applied);
        for (_, wildcard) in self.wildcards.split_off(earlier) {
            if let Some(meta) = self.resolve(wildcard).as_meta() {
                let var = self.fresh_type_var("_");
                self.solve_meta(meta, Type::var(var));
            }
        }
        let applied = self.zonk(applied);
        for var in applied.free_vars() {
            if binders.iter().all(|binder| binder.var != var) {
                binders.push(Binder { var, kind: self.kind_of_variable(var), mode: Mode::Specified });
            }
        }
        (binders, applied, kind)
    }

    /// `closed` is the family whose declaration holds the equation.
    pub(super) fn read_equation(&mut self, source: &ast::Equation, closed: Option<Global>) -> Option<RawEquation> {
        let (binders, applied, kind) = self.read_family_head(&source.head);
        let rhs = self.check_type(&source.rhs, kind);
        let span = source.head.applied.span;
        match applied.shape() {
            Shape::Family(family, arguments) if closed.is_none_or(|closed| closed == *family) => {
                self.check_patterns(arguments, span);
                return Some(RawEquation { family: *family, binders, arguments: arguments.clone(), rhs, span });
            }
            _ if applied == wired::any() => {}
            _ if closed.is_some() => self.error(span, "this is not an equation of the family being declared"),
            _ => self.error(span, "this is not a type family with exactly as many arguments as it has parameters"),
        }
        None
    }

    pub(super) fn finish_closed_family(&mut self, raw: Vec<RawEquation>) -> Vec<Equation> {
        let places: Vec<(Global, Span)> = raw.iter().map(|it| (it.family, it.span)).collect();
        let equations: Vec<Equation> = raw.into_iter().map(|it| self.finish_equation(it)).collect();
        let all: Vec<&Equation> = equations.iter().collect();
        for (at, (family, span)) in places.into_iter().enumerate() {
            self.check_injective(family, all[at], &all[..at], span);
        }
        equations
    }

    pub(super) fn finish_equation(&mut self, raw: RawEquation) -> Equation {
        let equation = Equation {
            head: self.finish_head(raw.family, &raw.binders, &raw.arguments),
            rhs: self.settle_kinds(raw.rhs),
        };
        self.check_equation(raw.family, &equation, raw.span);
        equation
    }

    /// The head of an instance or equation of `owner`, whose kinds are solved.
    pub(super) fn finish_head(&mut self, owner: Global, binders: &[Binder], arguments: &[Type]) -> Head {
        let settled = |binder: &Binder| Binder { kind: self.settle_kinds(binder.kind), ..*binder };
        let binders: Vec<Binder> = binders.iter().map(settled).collect();
        let arguments: Vec<Type> = arguments.iter().map(|&argument| self.settle_kinds(argument)).collect();
        let mut guards = Vec::new();
        self.kind_guards(Type::con(owner).apps(arguments.iter().copied()), &binders, &mut guards);
        Head { binders, arguments, guards }
    }

    pub fn declare_type_instance(&mut self, source: &ast::Equation) -> Option<(Global, Equation)> {
        let raw = self.solving_kinds(|checker| checker.read_equation(source, None));
        self.forbid_wildcards();
        let (family, equation) = raw.map(|raw| (raw.family, self.finish_equation(raw)))?;
        if self.env.family(family)?.equations.is_some() {
            self.error(source.span, format!("the type family `{}` is closed", family.name));
        }
        self.add_equation(family, equation.clone(), source.span);
        Some((family, equation))
    }

    pub(super) fn add_equation(&mut self, family: Global, equation: Equation, span: Span) {
        let others = self.equations_of(family).may_unify(&equation.head.arguments);
        if let Some(other) = others.iter().find(|other| !self.are_compatible(other, &equation)) {
            let [this, other] = [&equation, other].map(|it| it.head.applied(family));
            self.error(span, format!("the family instance for `{this}` conflicts with the one for `{other}`"));
        }
        if self.env.family(family).is_some_and(|it| !it.injective.is_empty()) {
            let earlier: Vec<Arc<Equation>> = self.env.equations(family).cloned().collect();
            self.check_injective(family, &equation, &Vec::from_iter(earlier.iter().map(Arc::as_ref)), span);
        }
        let equation = Arc::new(equation);
        self.equations_of(family).insert(&equation.head, equation.clone());
        self.env.define_equation(family, equation);
    }

    /// Gives an instance the class's default for an associated type.
    pub(super) fn add_default_equation(&mut self, family: &AssociatedFamily, instance: &Head, span: Span) {
        let Some(default) = &family.default else { return };
        let mut substitution = Substitution::default();
        for (argument, shared) in default.head.arguments.iter().zip(&family.shared) {
            if let (Some(var), Some(position)) = (argument.as_var(), shared) {
                substitution.insert(var, instance.arguments[*position]);
            }
        }
        let mut binders = instance.binders.clone();
        binders.extend(default.head.binders.iter().filter(|binder| substitution.get(binder.var).is_none()));
        let head = self.finish_head(family.name, &binders, &substitution.apply_all(&default.head.arguments));
        self.add_equation(family.name, Equation { head, rhs: substitution.apply(default.rhs) }, span);
    }

    /// Returns the name of the instance's data type.
    pub fn declare_data_instance(&mut self, source: &ast::DataInstance) -> Option<Global> {
        let (family, raw) = self.solving_kinds(|checker| {
            let (binders, applied, kind) = checker.read_family_head(&source.head);
            if let Some(written) = &source.result_kind {
                let written = checker.check_kind(written);
                checker.expect_kind(applied, kind, written, source.span);
            }
            let is_family = |name: &Global| {
                checker.env.type_con(*name).is_some_and(|it| matches!(it.definition, Definition::DataFamily))
            };
            let Some(family) = applied.head().as_con().filter(is_family) else {
                checker.error(source.head.applied.span, "this is not a data family");
                return None;
            };
            checker.check_patterns(&applied.spine().1, source.head.applied.span);
            let owner = Global { module: checker.out.name, ..family };
            let name = generated_name(&format!("R{}", checker.out.data_types.len()), owner, Namespace::Type);
            Some((family, checker.read_data(name, binders, (applied, kind), &source.body, source.span)))
        })?;
        self.forbid_wildcards();
        let head = self.finish_head(family, &raw.data.parameters, &raw.data.applied.spine().1);
        let data = self.finish_data(raw);
        let name = data.name;
        self.define_data(data, wired::TYPES.star);
        self.add_equation(family, Equation { head, rhs: Type::con(name) }, source.span);
        Some(name)
    }
}
