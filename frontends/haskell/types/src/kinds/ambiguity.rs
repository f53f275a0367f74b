//! Which type variables follow from which, and the signatures that leave one undetermined.

use crate::state::Checker;
use crate::{Binder, Contents, Mode, Shape, TyVar, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::Name;

impl Checker<'_> {
    /// The variables that are known once the type is: not those that only a family's arguments mention.
    pub fn revealed(&self, ty: Type, known: &mut Vec<TyVar>) {
        match ty.shape() {
            Shape::Family(name, arguments) => {
                let is_arithmetic = name.is_known("+");
                let injective = self.env.family(*name).map(|family| family.injective.clone()).unwrap_or_default();
                let revealing = arguments.iter().enumerate().filter(|(at, _)| is_arithmetic || injective.contains(at));
                revealing.for_each(|(_, &argument)| self.revealed(argument, known));
            }
            _ if ty.has(Contents::FAMILY) => ty.each_child(|child| self.revealed(child, known)),
            _ => known.extend(ty.free_vars()),
        }
    }

    /// Pairs of what, once known, determines what.
    fn dependencies_of(&mut self, predicate: Type) -> Vec<(Vec<Type>, Vec<Type>)> {
        if predicate.head() == wired::TYPES.implicit {
            return vec![(Vec::new(), vec![predicate])];
        }
        if predicate.head().as_con().is_none()
            || predicate.as_tuple().is_some()
            || predicate.head() == wired::TYPES.coercible
        {
            // It may stand for any relation between its variables.
            let variables: Vec<Type> = predicate.free_vars().into_iter().map(Type::var).collect();
            return variables.iter().map(|&variable| (vec![variable], variables.clone())).collect();
        }
        let mut dependencies = Vec::new();
        for (predicate, class) in self.determining(predicate) {
            let arguments = predicate.spine().1;
            match class {
                Some(class) => dependencies.extend(class.dependencies.iter().map(|it| it.sides(&arguments))),
                None => equal_parts(arguments[0], arguments[1], &mut dependencies),
            }
        }
        dependencies
    }

    /// The variables that follow from `types`, given the context.
    pub fn determined_by(&mut self, types: &[Type], context: &[Type], binders: &[Binder]) -> Vec<TyVar> {
        let mut known = Vec::new();
        types.iter().for_each(|&ty| self.revealed(ty, &mut known));
        let mut dependencies: Vec<_> = context.iter().flat_map(|&it| self.dependencies_of(it)).collect();
        dependencies.extend(binders.iter().map(|binder| (vec![binder.ty()], vec![binder.kind])));
        loop {
            let is_known = |var: &TyVar| known.contains(var) || binders.iter().all(|binder| binder.var != *var);
            let ready =
                dependencies.iter().position(|(from, _)| from.iter().all(|ty| ty.free_vars().iter().all(is_known)));
            let Some(ready) = ready else { return known };
            dependencies.swap_remove(ready).1.into_iter().for_each(|ty| self.revealed(ty, &mut known));
        }
    }

    /// Refuses a type with a variable that matters, but that no use of the value could determine.
    pub fn check_unambiguous(&mut self, ty: Type, span: Span) {
        if let Some((var, body)) = self.undetermined(ty, |binder| binder.mode != Mode::Inferred) {
            let diagnostic = Diagnostic::error(span, format!("the type variable `{}` is ambiguous", var.name))
                .label(format!("nothing in `{body}` determines it"))
                .note(format!("the whole type is `{ty}`"))
                .help("to choose it with a type application, enable `AllowAmbiguousTypes`");
            self.report(diagnostic);
        }
    }

    pub fn check_inferred_unambiguous(&mut self, name: &Name, ty: Type) {
        if let Some((var, body)) = self.undetermined(ty, |_| true) {
            let diagnostic = Diagnostic::error(name.span, format!("the inferred type of `{name}` is ambiguous"))
                .label(format!("this has type `{ty}`"))
                .note(format!("nothing in `{body}` determines `{}`", var.name))
                .help("add a type annotation to say which type is meant");
            self.report(diagnostic);
        }
    }

    /// A variable, among those that count, and the part of the type that ought to determine it.
    fn undetermined(&mut self, ty: Type, counts: fn(&Binder) -> bool) -> Option<(TyVar, Type)> {
        let (binders, context, body) = ty.split_forall();
        if let Shape::Forall(more, further, inner) = body.shape() {
            return self
                .undetermined(Type::forall([binders, more].concat(), [context, further].concat(), *inner), counts);
        }
        let is_plain =
            !body.has(Contents::FAMILY) && (context.is_empty() || binders.iter().all(|it| body.mentions(it.var)));
        if is_plain || self.has(Extension::AllowAmbiguousTypes) {
            return None;
        }
        let (_, context, body) = self.normalise(ty).split_forall();
        let known = self.determined_by(&[body], context, binders);
        let matters =
            |binder: &&Binder| counts(binder) && context.iter().chain([&body]).any(|part| part.mentions(binder.var));
        binders.iter().filter(matters).find(|binder| !known.contains(&binder.var)).map(|binder| (binder.var, body))
    }
}

/// Each side of an equality determines the other, part by part.
fn equal_parts(left: Type, right: Type, dependencies: &mut Vec<(Vec<Type>, Vec<Type>)>) {
    match (left.split_app(), right.split_app()) {
        (Some((f, a)), Some((g, b))) => {
            [(f, g), (a, b)].into_iter().for_each(|it| equal_parts(it.0, it.1, dependencies))
        }
        _ => dependencies.extend([(vec![left], vec![right]), (vec![right], vec![left])]),
    }
}
