//! Groups of value bindings: those with signatures are checked, and the others inferred and generalised.

use super::matches::without_arguments;
use super::placeholder;
use super::utrecht::annotates_quantifier;
use crate::elaborated::{Binding, Expr, Group, Match, ScopeId, Site, Var};
use crate::state::{Cause, Checker, Origin, Typing};
use crate::{Contents, Type};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, BindingKind, Target, is_partial};
use rustc_hash::FxHashMap;

impl Checker<'_> {
    /// Leaves open the frame of any local instances.
    pub fn check_bindings(&mut self, bindings: &ast::Bindings) -> Vec<Group> {
        if bindings.instances.is_empty() {
            self.check_groups(bindings)
        } else {
            vec![self.check_block_with_instances(bindings)]
        }
    }

    pub fn check_groups(&mut self, bindings: &ast::Bindings) -> Vec<Group> {
        bindings.groups.iter().map(|group| self.check_group(group)).collect()
    }

    fn check_group(&mut self, group: &ast::BindingGroup) -> Group {
        let is_synonym = |binding: &&ast::Binding| matches!(binding.kind, BindingKind::Synonym(_));
        for binding in group.components.iter().flatten().filter(|binding| !is_synonym(binding)) {
            for signature in complete_signatures(binding) {
                let ty = self.signature(&signature.scheme);
                self.variables.insert(signature.name.target, Typing { ty, closed: is_closed_type(ty) });
                self.open_signature(binding, &signature.name, ty);
            }
        }
        group.components.iter().flatten().filter(is_synonym).for_each(|binding| self.declare_synonym(binding));
        let mut bindings = Vec::new();
        for component in &group.components {
            match &component[..] {
                [binding @ ast::Binding { kind: BindingKind::Function { name, .. }, .. }]
                    if let Some(signature) = complete_signatures(binding).next() =>
                {
                    let ty = self.utrecht.packed.get(&name.target).copied().unwrap_or(self.variables[&name.target].ty);
                    let span = signature.scheme.body.span;
                    bindings.push(value_binding(binding, name, self.check_function_binding(binding, ty, span)));
                }
                _ => {
                    component.iter().filter(is_synonym).for_each(|binding| self.check_synonym(binding));
                    let values: Vec<&ast::Binding> = component.iter().filter(|binding| !is_synonym(binding)).collect();
                    bindings.extend(self.infer_component(&values, group.recursive));
                }
            }
            self.report_oversized_type(component[0].span);
        }
        Group { recursive: group.recursive, bindings }
    }

    /// `signature` is where the type comes from.
    pub fn check_function_binding(&mut self, binding: &ast::Binding, ty: Type, signature: Span) -> Expr {
        let BindingKind::Function { name, clauses } = &binding.kind else { return placeholder() };
        let site = if self.blame.is_some() { Site::Generated } else { Site::Function(name.text) };
        self.check_polymorphic(ty, signature, |checker, ty| checker.check_function(clauses, ty, site, binding.span))
    }

    fn is_closed(&self, component: &[&ast::Binding], binders: &[ast::Name]) -> bool {
        let mut used = component.iter().flat_map(|binding| &binding.free_locals).map(|&local| Target::Local(local));
        used.all(|target| {
            self.variables.get(&target).map_or(binders.iter().any(|it| it.target == target), |it| it.closed)
        })
    }

    fn is_restricted(&self, binding: &ast::Binding) -> bool {
        let restriction = self.has(Extension::MonomorphismRestriction);
        match &binding.kind {
            // The guest names of a bracket take their dictionaries outside it.
            _ if self.brackets.current.is_some() => true,
            BindingKind::Function { clauses, .. } => {
                restriction
                    && !self.has(Extension::RelaxedMonomorphism)
                    && clauses.iter().all(|clause| clause.patterns.is_empty())
            }
            BindingKind::Pattern { pattern, .. } if matches!(pattern.kind, ast::PatternKind::Bang(_)) => true,
            _ => restriction || complete_signatures(binding).next().is_some(),
        }
    }

    fn infer_component(&mut self, component: &[&ast::Binding], recursive: bool) -> Vec<Binding> {
        let Some(span) = component.first().map(|binding| binding.span) else { return Vec::new() };
        let binders: Vec<ast::Name> = component.iter().flat_map(|binding| binding.binders()).collect();
        let signatures: FxHashMap<Target, &ast::Scheme> =
            component.iter().flat_map(|it| &it.signatures).map(|it| (it.name.target, &it.scheme)).collect();
        if let Some(notes) = self.notes() {
            let placed = component.iter().flat_map(|it| it.binders().into_iter().map(|name| (name, it.span)));
            notes.inferred.extend(placed.filter(|(name, _)| !signatures.contains_key(&name.target)));
        }
        let closed = (!self.has(Extension::MonoLocalBinds) || self.is_closed(component, &binders))
            && binders.first().is_none_or(|name| name.text != ast::STATEMENT_OUTCOME);
        let restricted = component.iter().any(|binding| self.is_restricted(binding));
        let (bindings, schemes, scope) = self.scoped(|checker| {
            let generalises = closed || !signatures.is_empty();
            if generalises {
                checker.open_shared_frame();
            }
            let types: Vec<Type> = binders
                .iter()
                .map(|name| checker.inner_type(name, signatures.get(&name.target).copied(), recursive))
                .collect();
            let by_name = binders.iter().map(|name| name.target).zip(types.iter().copied()).collect();
            let bindings = component.iter().map(|binding| checker.infer_binding(binding, &by_name)).collect();
            let types: Vec<Type> = binders.iter().zip(types).map(|(name, ty)| checker.open_for(name, ty)).collect();
            if !generalises {
                return (bindings, types, None);
            }
            let generalisation = checker.generalise(&types, restricted, span);
            binders.iter().for_each(|name| checker.check_promises(name, &generalisation.context));
            (
                bindings,
                types.into_iter().map(|ty| generalisation.scheme(checker.zonk(ty))).collect(),
                generalisation.scope,
            )
        });
        for (name, ty) in binders.iter().zip(schemes) {
            // In a larger group each gets the context of all, and a variable that it does not mention may be defaulted.
            if scope.is_some() && binders.len() == 1 {
                self.check_inferred_unambiguous(name, ty);
            }
            match signatures.get(&name.target).filter(|scheme| !is_partial(scheme)) {
                Some(scheme) => self.check_pattern_signature(name, ty, scheme.body.span),
                None => _ = self.variables.insert(name.target, Typing { ty, closed: closed && is_closed_type(ty) }),
            }
        }
        overloaded(bindings, scope, recursive)
    }

    /// The type that a variable has while its own group is inferred.
    fn inner_type(&mut self, name: &ast::Name, signature: Option<&ast::Scheme>, recursive: bool) -> Type {
        let ty = match signature {
            Some(scheme) if is_partial(scheme) => self.partial_signature(name, scheme),
            Some(_) => {
                let (binders, _, body) = self.variables[&name.target].ty.split_forall();
                return self.fresh_in_scope(binders).apply(body);
            }
            None if recursive && !self.has(Extension::VariantSubsumption) => self.fresh(),
            None => self.fresh_open(),
        };
        self.variables.insert(name.target, Typing { ty, closed: false });
        ty
    }

    fn check_pattern_signature(&mut self, name: &ast::Name, inferred: Type, span: Span) {
        let declared = self.variables[&name.target].ty;
        if !declared.split_forall().1.is_empty() {
            return self.error(span, format!("`{name}` is bound by a pattern, so its type cannot have a context"));
        }
        self.subsume(placeholder(), inferred, declared, Origin::new(name.span, Cause::Use(name.text)));
    }

    fn infer_binding(&mut self, binding: &ast::Binding, types: &FxHashMap<Target, Type>) -> Binding {
        let span = binding.span;
        match &binding.kind {
            BindingKind::Function { name, .. } => {
                value_binding(binding, name, self.infer_opening(binding, name, types[&name.target]))
            }
            BindingKind::Pattern { pattern: source, rhs } => {
                let ty = self.fresh_open();
                let check_pattern =
                    |checker: &mut Self| checker.scoped(|checker| checker.pattern(source, ty, Some(types)));
                // The value comes first, so that a GADT or a polymorphic field is matched at a known type, unless only
                // the pattern can tell that the value is polymorphic.
                let early = (self.has(Extension::VariantSubsumption) && annotates_quantifier(source))
                    .then(|| check_pattern(self));
                let clauses = vec![self.check_rhs(rhs, ty, span)];
                let pattern = early.unwrap_or_else(|| check_pattern(self));
                let value = without_arguments(Match { clauses, site: Site::PatternBinding, span });
                Binding::Pattern { pattern, vars: source.binders().iter().map(Var::of).collect(), value, span }
            }
            BindingKind::Synonym(_) => unreachable!("synonyms are checked on their own"),
        }
    }
}

fn complete_signatures(binding: &ast::Binding) -> impl Iterator<Item = &ast::Signature> {
    binding.signatures.iter().filter(|signature| !is_partial(&signature.scheme))
}

fn is_closed_type(ty: Type) -> bool {
    !ty.has(Contents::META.with(Contents::SKOLEM))
}

fn value_binding(source: &ast::Binding, name: &ast::Name, value: Expr) -> Binding {
    Binding::Value { var: Var::of(name), value, inlining: source.inlining, span: source.span }
}

fn overloaded(mut bindings: Vec<Binding>, scope: Option<ScopeId>, recursive: bool) -> Vec<Binding> {
    match (scope, &mut bindings[..]) {
        (None, _) => {}
        (_, [Binding::Value { value, .. }]) if !recursive => {
            *value = std::mem::replace(value, placeholder()).abstracted(scope)
        }
        (Some(scope), _) => return vec![Binding::Overloaded { scope, group: Group { recursive, bindings } }],
    }
    bindings
}
