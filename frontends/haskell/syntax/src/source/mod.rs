//! Everything before lexing: literate comments, header pragmas and CPP.

mod cpp;
mod literate;
mod mapped;
mod pragmas;

use crate::{Extension, Extensions, Options};
use hsc_diagnostics::{Diagnostic, Sources};
use mapped::MappedText;
use pragmas::HeaderPragmas;

/// A file's code, ready for the lexer.
pub struct Prepared {
    pub code: MappedText,
    pub extensions: Extensions,
    pub warning_flags: Vec<String>,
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
        code = cpp::preprocess(&input, &pragmas.options.defines, options, sources, diagnostics);
        pragmas = HeaderPragmas::read(&code.text);
    } else {
        code.copy(plain, file.base);
    }
    for (name, range) in &pragmas.extensions {
        let refusal = Extensions::check_name(name).err();
        diagnostics.extend(refusal.map(|message| Diagnostic::error(code.locate(range.clone()), message)));
    }
    let warning_flags = [&options.warning_flags[..], &pragmas.options.warning_flags].concat();
    Prepared { code, extensions: language(options, &pragmas), warning_flags }
}

fn language(options: &Options, pragmas: &HeaderPragmas) -> Extensions {
    let in_file = pragmas.extensions.iter().map(|(name, _)| name);
    Extensions::from_names(options.extensions.iter().chain(in_file).map(String::as_str))
}
