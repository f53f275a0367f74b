//! Makes a module with syntax and scope errors fit for the type checker, so that the rest of it still gets answers.

use hsc_diagnostics::Span;
use hsc_haskell_names::{Index, Renamed};
use hsc_haskell_syntax::ast::{
    Binding, BindingKind, Clause, Export, Expr, Module, Name, Rhs, Target, TypeBody, ValueDeclaration, is_constructor,
};
use rustc_hash::FxHashSet;
use ustr::Ustr;

const UNDEFINED: &str = "undefined";

fn stand_in(undefined: Name) -> Clause {
    Clause { patterns: Vec::new(), rhs: Rhs::plain(Expr::named(undefined)), span: Span::NOWHERE }
}

/// Before renaming: a signature whose definition did not parse gets a stand-in, so that its uses keep their type.
/// Gives the places where a scope error leaves nothing unresolved in the declarations.
pub fn prepare(module: &mut Module, doubtful: &FxHashSet<Ustr>) -> Vec<Span> {
    let (mut defined, mut signed) = (FxHashSet::default(), Vec::new());
    for declaration in &module.values.written {
        match declaration {
            ValueDeclaration::Binding(binding) => defined.extend(binding.binders().iter().map(|name| name.text)),
            ValueDeclaration::Signature(names, _) => signed.extend(names.iter().copied()),
            _ => {}
        }
    }
    signed.retain(|name| !is_constructor(&name.text) && defined.insert(name.text));
    for &name in signed.iter().filter(|name| doubtful.contains(&name.text)) {
        let kind = BindingKind::Function { name, clauses: vec![stand_in(Name::known(UNDEFINED, Span::NOWHERE))] };
        module.values.written.push(ValueDeclaration::Binding(Binding::new(kind, name.span)));
    }
    let exported = module.exports.iter().flatten().map(|export| match export {
        Export::Item(item) => item.children.iter().fold(item.name.span, |span, child| span.to(child.span)),
        Export::Module(_, span) => *span,
    });
    let imported = module.imports.iter().map(|import| import.span);
    signed.iter().map(|name| name.span).chain(exported).chain(imported).collect()
}

/// After renaming: drops the equations that have scope errors. Says whether that leaves none in the way.
pub fn remove_faults(module: &mut Module, renamed: &Renamed, index: &Index, harmless: &[Span]) -> bool {
    // Within a binding, the checker gives an unknown variable a fresh type.
    let is_unknown = |name: &Name| matches!(name.target, Target::Unresolved { .. }) && !is_constructor(&name.text);
    let unknown: FxHashSet<Span> =
        index.mentions.iter().map(|it| it.name).filter(is_unknown).map(|it| it.span).collect();
    let errors = renamed.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(|error| error.span);
    let errors = errors.filter(|error| !harmless.iter().any(|span| span.covers(*error)));
    let (mild, grave): (Vec<Span>, Vec<Span>) = errors.partition(|error| unknown.contains(error));
    let [mut unknown, mut faults] = [mild, grave].map(|places| Faults { places, taken: FxHashSet::default() });
    if unknown.are_all_taken() && faults.are_all_taken() {
        return true;
    }
    let Some(undefined) = renamed.known.value(UNDEFINED) else { return false };
    let undefined = Name::of_global(undefined, Span::NOWHERE);

    let values = module.values.groups.iter_mut().flat_map(|group| &mut group.components);
    let methods = module.instances.iter_mut().map(|instance| &mut instance.methods);
    let defaults = module.types.iter_mut().flatten().filter_map(|declaration| match &mut declaration.body {
        TypeBody::Class(class) => Some(&mut class.defaults),
        _ => None,
    });
    for bindings in values.chain(methods).chain(defaults) {
        bindings.iter().for_each(|binding| _ = unknown.take(binding.span));
        bindings.retain_mut(|binding| faults.mend(binding, undefined));
    }
    unknown.are_all_taken() && faults.are_all_taken()
}

struct Faults {
    /// In order.
    places: Vec<Span>,
    taken: FxHashSet<usize>,
}

impl Faults {
    fn are_all_taken(&self) -> bool {
        self.taken.len() == self.places.len()
    }

    /// Says whether any is within something, which the caller must then deal with.
    fn take(&mut self, span: Span) -> bool {
        let before = |address| self.places.partition_point(|place| place.start < address);
        let within = before(span.start)..before(span.end);
        self.taken.extend(within.clone());
        !within.is_empty()
    }

    /// Says whether the binding can stay.
    fn mend(&mut self, binding: &mut Binding, undefined: Name) -> bool {
        let BindingKind::Function { name, clauses } = &mut binding.kind else { return true };
        let signatures = binding.signatures.len();
        binding.signatures.retain(|signature| !self.take(signature.scheme.body.span));
        // The equations may mention the type variables of their signature.
        let lost_signature = binding.signatures.len() < signatures;
        clauses.retain(|clause| !self.take(clause.span) && !lost_signature);
        if clauses.is_empty() {
            clauses.push(stand_in(undefined));
        }
        name.as_global().is_some()
    }
}
