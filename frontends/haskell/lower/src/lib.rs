//! The Haskell front end as a whole: renames, checks and lowers one parsed module.

mod reinterpret;
mod translate;

use hsc_diagnostics::{Diagnostic, Sources, WarningFlags, has_errors};
use hsc_haskell_syntax::ast;
use hsc_il::{Name, Program};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub use reinterpret::allow_reinterpretation;
pub use translate::{ENTRY, EXPORTING_ENTRY, exporting_entry, translate};

pub struct Options {
    /// The module must have a `main`, and its code defines [`ENTRY`].
    pub is_main: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Yields the same diagnostics, but no code.
    Check,
    Lower,
}

/// All that the importers of a module need.
#[derive(Serialize, Deserialize)]
pub struct Interface {
    pub names: hsc_haskell_names::Interface,
    pub types: hsc_haskell_types::Interface,
}

pub struct Compiled {
    pub interface: Interface,
    pub code: Option<Program>,
}

pub struct Outcome {
    pub diagnostics: Vec<Diagnostic>,
    /// Absent if any diagnostic is an error.
    pub module: Option<Compiled>,
}

/// `imports` are all the modules that this one imports, directly or not.
pub fn compile(
    module: ast::Module,
    sources: &Sources,
    options: &Options,
    imports: &[Arc<Interface>],
    mode: Mode,
) -> Outcome {
    let mut diagnostics = Vec::new();
    let compiled = run_phases(module, sources, options, imports, &mut diagnostics);
    hsc_diagnostics::sort_by_place(&mut diagnostics);
    let module = compiled.map(|(interface, code)| Compiled { interface, code: (mode == Mode::Lower).then_some(code) });
    Outcome { diagnostics, module }
}

fn run_phases(
    mut module: ast::Module,
    sources: &Sources,
    options: &Options,
    imports: &[Arc<Interface>],
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Interface, Program)> {
    let by_name: FxHashMap<Name, _> =
        imports.iter().flat_map(|import| import.names.members()).map(|names| (names.module, names)).collect();
    let renamed = hsc_haskell_names::rename(&mut module, &|name| by_name.get(&name).copied());
    // Goes on to the next phase only if there is no error.
    let mut report = |mut found: Vec<Diagnostic>| {
        WarningFlags(&module.warning_flags).apply(&mut found);
        diagnostics.extend(found);
        (!has_errors(diagnostics)).then_some(())
    };
    report(renamed.diagnostics)?;

    let main = options.is_main.then_some(renamed.main).transpose();
    report(main.clone().err().into_iter().map(|error| *error).collect())?;
    let main = main.ok()?;

    let types: Vec<_> = imports.iter().map(|import| &import.types).collect();
    let checked = hsc_haskell_types::check(&module, &renamed.known, sources, &types, main);
    report(checked.diagnostics)?;

    let (code, found) = translate::translate(&checked.module, &checked.environment, sources);
    report(found)?;
    Some((Interface { names: renamed.interface, types: checked.environment.into_interface() }, code))
}
