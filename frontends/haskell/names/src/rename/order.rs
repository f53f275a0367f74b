//! Sorts renamed declarations by what they use.

use hsc_diagnostics::Diagnostic;
use hsc_graph::components;
use hsc_haskell_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// Declarations, each with what it mentions.
pub type Unordered<T> = Vec<(T, Vec<Target>)>;

pub fn indexed_binders(bindings: &[Binding]) -> impl Iterator<Item = (usize, Name)> {
    let binders = |(index, binding)| Binding::binders(binding).into_iter().map(move |name| (index, name));
    bindings.iter().enumerate().flat_map(binders)
}

pub fn type_groups(types: Unordered<TypeDeclaration>) -> Vec<Vec<TypeDeclaration>> {
    let (types, uses): (Vec<_>, Vec<_>) = types.into_iter().unzip();
    let indices: FxHashMap<Target, usize> = types.iter().map(|declaration| declaration.name.target).zip(0..).collect();
    let groups =
        components(0..uses.len(), |index| uses[index].iter().filter_map(|target| indices.get(target).copied()));
    let mut pool = Pool::new(types);
    groups.into_iter().map(|group| pool.take(group)).collect()
}

pub fn binding_groups(bindings: Unordered<Binding>) -> Vec<BindingGroup> {
    let (bindings, uses): (Vec<_>, Vec<_>) = bindings.into_iter().unzip();
    let indices: FxHashMap<Target, usize> =
        indexed_binders(&bindings).map(|(index, name)| (name.target, index)).collect();
    // A pattern synonym's matcher is needed to check its uses, whether or not it has a signature.
    let signatures = bindings.iter().filter(|binding| !is_synonym(binding)).flat_map(|binding| &binding.signatures);
    let has_signature: FxHashSet<Target> =
        signatures.filter(|signature| !is_partial(&signature.scheme)).map(|signature| signature.name.target).collect();
    let used_bindings = |index: usize| uses[index].iter().filter_map(|target| Some((*indices.get(target)?, target)));

    let mut pool = Pool::new(bindings);
    let group = |members: Vec<usize>| {
        let needed_for_inference = |position: usize| {
            let unsigned = used_bindings(members[position]).filter(|(_, target)| !has_signature.contains(target));
            unsigned.filter_map(|(index, _)| members.binary_search(&index).ok())
        };
        let parts = components(0..members.len(), needed_for_inference).into_iter();
        BindingGroup {
            recursive: members.len() > 1 || used_bindings(members[0]).any(|(index, _)| index == members[0]),
            components: parts.map(|part| pool.take(part.into_iter().map(|position| members[position]))).collect(),
        }
    };
    components(0..uses.len(), |index| used_bindings(index).map(|(used, _)| used)).into_iter().map(group).collect()
}

fn is_synonym(binding: &Binding) -> bool {
    matches!(binding.kind, BindingKind::Synonym(_))
}

/// The error for a pattern synonym whose type would be needed to find its type.
pub fn synonym_cycle(group: &BindingGroup) -> Option<Diagnostic> {
    let is_cycle = |component: &&Vec<Binding>| group.recursive && (component.len() > 1 || group.components.len() == 1);
    let name = group.components.iter().filter(is_cycle).flatten().find(|binding| is_synonym(binding))?.binders()[0];
    Some(Diagnostic::error(name.span, format!("the pattern synonym `{name}` is defined in terms of itself")))
}

/// Items that are handed out once each, by index.
struct Pool<T>(Vec<Option<T>>);

impl<T> Pool<T> {
    fn new(items: Vec<T>) -> Pool<T> {
        Pool(items.into_iter().map(Some).collect())
    }

    fn take(&mut self, indices: impl IntoIterator<Item = usize>) -> Vec<T> {
        indices.into_iter().filter_map(|index| self.0[index].take()).collect()
    }
}
