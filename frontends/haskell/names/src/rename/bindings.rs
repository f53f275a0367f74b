//! Groups of value bindings: their binders, signatures and order.

use super::Renamer;
use super::locals::Origin;
use super::order::{Unordered, binding_groups, indexed_binders};
use super::patterns::{BinderAction, make_strict};
use hsc_diagnostics::{Diagnostic, did_you_mean};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;
use rustc_hash::FxHashMap;
use std::mem::take;
use ustr::Ustr;

impl<'a> Renamer<'a> {
    pub(super) fn each_value_binder(
        &mut self,
        declarations: &mut [ValueDeclaration],
        action: &mut BinderAction<'_, 'a>,
    ) {
        for declaration in declarations {
            let ValueDeclaration::Binding(binding) = declaration else { continue };
            match &mut binding.kind {
                BindingKind::Function { name, .. } => action(self, name),
                BindingKind::Pattern { pattern, .. } => self.each_binder(pattern, action),
                BindingKind::Synonym(_) => {}
            }
        }
    }

    /// The binders are already defined.
    pub(super) fn top_level_bindings(&mut self, bindings: &mut Bindings, foreigns: &[Foreign]) {
        let mut written = take(&mut bindings.written);
        let is_foreign =
            |name: &Name| foreigns.iter().any(|foreign| !foreign.is_export && foreign.name.text == name.text);
        written.retain(|declaration| !matches!(declaration, ValueDeclaration::Inlining(name, _) if is_foreign(name)));
        let mut list = self.annotated_bindings(written);
        for binding in &list {
            if let BindingKind::Pattern { pattern: Pattern { kind: PatternKind::Bang(_), span }, .. } = binding.kind {
                self.error(span, "a top-level binding cannot be strict");
            }
        }
        self.warn_of_missing_signatures(&list);
        let selectors: Vec<Binding> = list.iter().flat_map(|binding| self.synonym_selectors(binding)).collect();
        list.extend(selectors);
        let renamed = self.bodies(list);
        self.values.extend(renamed);
    }

    /// Leaves the binders in scope.
    pub(super) fn local_bindings(&mut self, bindings: &mut Bindings) {
        self.local_values(bindings);
        bindings.instances.iter_mut().for_each(|instance| self.instance(instance));
    }

    fn local_values(&mut self, bindings: &mut Bindings) {
        if bindings.written.is_empty() {
            return;
        }
        let (mut written, first_sibling) = (take(&mut bindings.written), self.locals.count());
        self.each_value_binder(&mut written, &mut |renamer, name| renamer.bind(name, Origin::Binding, first_sibling));
        for (name, fixity) in self.fixity_declarations(written.iter()) {
            match self.locals.find(name.text, Namespace::Value).filter(|local| local.0 >= first_sibling) {
                Some(local) => {
                    self.locals.get_mut(local).fixity = fixity;
                    self.note_use(name, Target::Local(local));
                }
                None => self.lacks_definition(&name, "fixity declaration", std::iter::empty()),
            }
        }
        let list = self.annotated_bindings(written);
        bindings.groups = binding_groups(self.bodies(list));
        if self.has(Extension::Strict) {
            let plain_groups = bindings.groups.iter_mut().filter(|group| !group.recursive);
            plain_groups.flat_map(|group| group.components.iter_mut().flatten()).for_each(make_binding_strict);
        }
    }

    pub(super) fn lacks_definition(&mut self, name: &Name, what: &str, defined: impl Iterator<Item = &'static str>) {
        let error = Diagnostic::error(name.span, format!("the {what} for `{name}` has no definition beside it"));
        self.diagnostics.push(error.maybe_help(did_you_mean(&name.text, defined)));
    }

    /// Each name gets its own copy of the type, with its own variables.
    pub(super) fn signatures(&mut self, names: Vec<Name>, scheme: &Scheme) -> Vec<Signature> {
        let renamed = |name| {
            let mut scheme = scheme.clone();
            self.signature(&mut scheme);
            Signature { name, scheme }
        };
        names.into_iter().map(renamed).collect()
    }

    /// The bindings among some declarations, with their signatures renamed and attached, and their pragmas.
    pub(super) fn annotated_bindings(&mut self, declarations: Vec<ValueDeclaration>) -> Vec<Binding> {
        let (mut bindings, mut signatures, mut pragmas) = (Vec::new(), Vec::new(), Vec::new());
        for declaration in declarations {
            match declaration {
                ValueDeclaration::Binding(binding) => bindings.push(binding),
                ValueDeclaration::Signature(names, scheme) => signatures.extend(self.signatures(names, &scheme)),
                ValueDeclaration::Inlining(name, inlining) => pragmas.push((name, inlining)),
                ValueDeclaration::Fixity(..) | ValueDeclaration::DefaultSignature(..) => {}
            }
        }
        if signatures.is_empty() && pragmas.is_empty() {
            return bindings;
        }
        self.check_distinct(signatures.iter().map(|signature| &signature.name), "has two type signatures");
        let binders: FxHashMap<Ustr, (usize, Target)> =
            indexed_binders(&bindings).map(|(index, name)| (name.text, (index, name.target))).collect();
        for Signature { name, scheme } in signatures {
            match binders.get(&name.text) {
                Some(&(index, target)) => {
                    self.note_use(name, target);
                    bindings[index].signatures.push(Signature { name: Name { target, ..name }, scheme })
                }
                None => self.lacks_definition(&name, "type signature", binders.keys().map(Ustr::as_str)),
            }
        }
        for (name, inlining) in pragmas {
            match binders.get(&name.text) {
                Some(&(index, target)) => {
                    self.note_use(name, target);
                    bindings[index].inlining = Some(inlining);
                }
                None => self.lacks_definition(&name, "pragma", binders.keys().map(Ustr::as_str)),
            }
        }
        bindings
    }

    fn bodies(&mut self, mut bindings: Vec<Binding>) -> Unordered<Binding> {
        let uses: Vec<Vec<Target>> = bindings.iter_mut().map(|binding| self.binding(binding)).collect();
        bindings.into_iter().zip(uses).collect()
    }

    /// Renames a binding whose binders are resolved, and gives what it uses.
    pub(super) fn binding(&mut self, binding: &mut Binding) -> Vec<Target> {
        // One variable of a pattern may well be there for the sake of another.
        let own = if let BindingKind::Function { name, .. } = binding.kind { Some(name) } else { None };
        let uses = self.uses_of(own.as_slice(), |renamer| {
            renamer.scoped(|renamer| {
                if !matches!(binding.kind, BindingKind::Pattern { .. }) {
                    binding.signatures.iter().for_each(|signature| renamer.enter_signature(&signature.scheme));
                }
                match &mut binding.kind {
                    BindingKind::Function { name, clauses } => {
                        renamer.enter_functor(clauses, &binding.signatures);
                        renamer.clauses(clauses, &format!("`{name}`"));
                    }
                    BindingKind::Pattern { pattern, rhs } => {
                        renamer.patterns(std::slice::from_mut(pattern));
                        renamer.rhs(rhs);
                    }
                    BindingKind::Synonym(synonym) => renamer.pattern_synonym(synonym),
                }
            });
        });
        let local = |target: &Target| if let Target::Local(local) = target { Some(*local) } else { None };
        binding.free_locals = uses.iter().filter_map(local).collect();
        binding.free_locals.sort_unstable();
        uses
    }

    /// `owner` names what the clauses define, for messages.
    pub(super) fn clauses(&mut self, clauses: &mut [Clause], owner: &str) {
        if let Some(odd) = clauses.iter().find(|clause| clause.patterns.len() != clauses[0].patterns.len()) {
            let error =
                Diagnostic::error(odd.span, format!("the equations of {owner} have different numbers of arguments"))
                    .label(format!("this has {}", odd.patterns.len()))
                    .related(clauses[0].span, format!("this has {}", clauses[0].patterns.len()));
            self.diagnostics.push(error);
        }
        for clause in clauses {
            self.scoped(|renamer| {
                renamer.matching_patterns(&mut clause.patterns);
                renamer.rhs(&mut clause.rhs);
            });
        }
    }

    fn rhs(&mut self, rhs: &mut Rhs) {
        rhs.result.iter_mut().for_each(|scheme| self.binding_type(scheme));
        self.local_bindings(&mut rhs.bindings);
        self.guarded(&mut rhs.alternatives);
    }

    pub(super) fn guarded(&mut self, alternatives: &mut [Guarded]) {
        alternatives.iter_mut().for_each(|Guarded { guards, body }| self.statements(guards, body));
    }
}

/// Under `Strict`, `x = e` means `!x = e`. An overloaded or polymorphic variable is left as it is.
fn make_binding_strict(binding: &mut Binding) {
    let is_general = |Signature { scheme, .. }: &Signature| {
        !scheme.implicit.is_empty() || matches!(scheme.body.kind, TypeKind::Forall(..) | TypeKind::Qualified(..))
    };
    if let BindingKind::Function { name, clauses } = &mut binding.kind
        && !binding.signatures.iter().any(is_general)
        && let Some(clause) = clauses.pop_if(|clause| clause.patterns.is_empty())
    {
        binding.kind = BindingKind::Pattern { pattern: Pattern::var(*name), rhs: clause.rhs };
    }
    if let BindingKind::Pattern { pattern, .. } = &mut binding.kind {
        make_strict(pattern);
    }
}
