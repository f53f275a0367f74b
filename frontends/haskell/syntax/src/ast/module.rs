//! Modules, with their imports and exports.

use super::{
    Bindings, DataInstance, DefaultDeclaration, Equation, Fixity, Foreign, Global, Instance, Name, Namespace, Role,
    Rule, Scheme, StandaloneDeriving, TypeDeclaration,
};
use crate::Extensions;
use hsc_diagnostics::Span;
use ustr::Ustr;

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// See [`written_name`].
    pub name: Ustr,
    /// The name in the header; nowhere if there is no header.
    pub name_span: Span,
    pub extensions: Extensions,
    /// The `-W` and `-w` flags of the command line, then of its `OPTIONS_GHC` pragmas.
    pub warning_flags: Vec<String>,
    /// What to run in place of `main`, if this is the main module.
    pub main_name: Option<Ustr>,
    pub exports: Option<Vec<Export>>,
    /// With the Prelude's, when that is implicit.
    pub imports: Vec<Import>,
    /// After renaming: strongly connected components, each using only itself and those before it.
    pub types: Vec<Vec<TypeDeclaration>>,
    pub instances: Vec<Instance>,
    pub derivings: Vec<StandaloneDeriving>,
    pub type_instances: Vec<Equation>,
    pub data_instances: Vec<DataInstance>,
    pub default: Option<DefaultDeclaration>,
    /// Each `default C T`, as the constraint `C T`.
    pub class_defaults: Vec<super::Type>,
    pub derivables: Vec<super::Derivable>,
    pub foreigns: Vec<Foreign>,
    pub values: Bindings,
    pub rules: Vec<Rule>,
    /// The sets of constructors and pattern synonyms that `COMPLETE` pragmas name.
    pub complete_sets: Vec<Vec<Name>>,
    /// As parsed; the renamer attaches these to their declarations.
    pub kind_signatures: Vec<(Name, Scheme)>,
    /// As parsed; the renamer attaches these to their declarations.
    pub role_annotations: Vec<(Name, Vec<Option<Role>>)>,
    /// After renaming: the fixities declared for this module's own entities.
    pub fixities: Vec<(Global, Fixity)>,
    /// After renaming: the data constructors that are in scope under any name.
    pub constructors_in_scope: Vec<Global>,
    /// After renaming: the local variables in scope at each hole, the innermost first.
    pub locals_at_holes: Vec<(Span, Vec<Name>)>,
    /// Before renaming: the other modules of its import cycle, which the driver puts here.
    pub partners: Vec<Module>,
    /// What the parser skipped after errors.
    pub damaged: Vec<Span>,
    /// The name that each later equation of a function starts with, and the place of the first equation's.
    pub restated: Vec<(Name, Span)>,
    /// After renaming: the first unused `LocalId`.
    pub local_count: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Import {
    pub module: Ustr,
    /// The module's name; nowhere for the implicit import of the Prelude.
    pub module_span: Span,
    pub qualified: bool,
    pub alias: Option<Ustr>,
    /// `import "package" M`
    pub package: Option<Ustr>,
    /// `import {-# SOURCE #-} M`
    pub is_source: bool,
    pub hiding: bool,
    pub items: Option<Vec<Item>>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Export {
    Item(Item),
    Module(Ustr, Span),
}

/// An entry of an import or export list: `x`, `T`, `T(A, b)`, `T(..)`, `pattern P`, `type (+)`.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: Name,
    pub namespace: Namespace,
    /// Parentheses follow the name, even if empty.
    pub has_list: bool,
    pub children: Vec<Name>,
    /// `(..)`
    pub all_children: bool,
}

impl Import {
    /// What qualifies the names that it brings.
    pub fn qualifier(&self) -> Ustr {
        self.alias.unwrap_or_else(|| written_name(self.module))
    }
}

/// The module for one input of an interactive session. What it defines hides what earlier ones and imports do.
pub fn input_module(number: usize) -> Ustr {
    format!("Ghci{number}@").into()
}

pub fn is_input_module(module: Ustr) -> bool {
    module.ends_with('@')
}

/// Bound together with the variables of a statement at a prompt. As the action runs once, they are not generalised.
pub const STATEMENT_OUTCOME: &str = "$outcome";

/// Where several modules of a program share a name, the driver calls all but one `Name@suffix`.
pub fn written_name(module: Ustr) -> Ustr {
    module.split_once('@').map_or(module, |(written, _)| written.into())
}
