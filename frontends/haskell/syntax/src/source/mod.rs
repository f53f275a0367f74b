//! Everything before lexing: literate comments, header pragmas and CPP.

mod cpp;
mod literate;
mod mapped;
mod pragmas;
mod utrecht;

pub use cpp::BUILT_IN_HEADERS;
pub use utrecht::extensions_of_uhc_flag;

use crate::{Extension, Extensions, Options};
use hsc_diagnostics::{Diagnostic, Sources};
use mapped::MappedText;
use pragmas::HeaderPragmas;

/// A file's code, ready for the lexer.
pub struct Prepared {
    pub code: MappedText,
    pub extensions: Extensions,
    pub warning_flags: Vec<String>,
    /// An `EXCLUDE_IF_TARGET` pragma names the target.
    pub is_excluded: bool,
}

pub fn prepare(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
    diagnostics: &mut Vec<Diagnostic>,
) -> Prepared {
    let file = sources.add(path, text);
    let is_literate = path.ends_with(".lhs") || path.ends_with(".lhs-boot");
    let plain = if is_literate { &literate::unlit(file, false, diagnostics) } else { &file.text };
    let mut pragmas = HeaderPragmas::read(plain);
    let mut code = MappedText::default();
    if language(options, &pragmas).has(Extension::CPP) {
        let input = if is_literate { literate::unlit(file, true, &mut Vec::new()) } else { plain.clone() };
        let input = cpp::Input { path, text: &input, base: file.base };
        let defines = [utrecht::macros(language(options, &pragmas), options), pragmas.options.defines].concat();
        code = cpp::preprocess(&input, &defines, options, sources, diagnostics);
        pragmas = HeaderPragmas::read(&code.text);
    } else {
        code.copy(plain, file.base);
    }
    for (name, range) in &pragmas.extensions {
        let refusal = Extensions::check_name(name).err();
        diagnostics.extend(refusal.map(|message| Diagnostic::error(code.locate(range.clone()), message)));
    }
    let warning_flags = [&options.warning_flags[..], &pragmas.options.warning_flags].concat();
    let exclusion = pragmas.excluded_targets.iter().find(|(target, _)| target.eq_ignore_ascii_case(options.target()));
    diagnostics.extend(exclusion.map(|(target, range)| {
        Diagnostic::error(code.locate(range.clone()), format!("this module is excluded for the target `{target}`"))
    }));
    Prepared { code, extensions: language(options, &pragmas), warning_flags, is_excluded: exclusion.is_some() }
}

fn language(options: &Options, pragmas: &HeaderPragmas) -> Extensions {
    let in_file = pragmas.extensions.iter().map(|(name, _)| name);
    Extensions::from_names(options.extensions.iter().chain(in_file).map(String::as_str))
}
