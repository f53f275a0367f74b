//! Literate Haskell, in both styles.

use hsc_diagnostics::{Diagnostic, SourceFile};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    Prose,
    Bird,
    Other,
}

/// Overwrites everything but code with spaces, so that offsets stay as they are.
/// Lines that start with `#` are kept if they are meant for CPP.
pub fn unlit(file: &SourceFile, keep_directives: bool, diagnostics: &mut Vec<Diagnostic>) -> String {
    let mut code = String::with_capacity(file.text.len());
    let (mut open_block, mut previous, mut continues_directive) = (None, Line::Blank, false);
    for line in file.text.split_inclusive('\n') {
        let content = line.trim_end_matches('\n');
        let span = file.span(code.len()..code.len() + content.trim_end().len());
        let is_directive = continues_directive || line.starts_with('#');
        continues_directive = is_directive && content.trim_end().ends_with('\\');
        let (kind, hidden) = if open_block.is_some() {
            open_block = open_block.filter(|_| !line.starts_with("\\end{code}"));
            (Line::Other, if open_block.is_some() { 0 } else { content.len() })
        } else if line.trim() == "\\begin{code}" {
            open_block = Some(span);
            (Line::Other, content.len())
        } else if line.trim() == "\\end{code}" {
            diagnostics.push(Diagnostic::error(span, "this has no `\\begin{code}`"));
            (Line::Other, content.len())
        } else if line.starts_with('>') {
            (Line::Bird, 1)
        } else if is_directive {
            (Line::Other, if keep_directives { 0 } else { content.len() })
        } else {
            (if line.trim().is_empty() { Line::Blank } else { Line::Prose }, content.len())
        };
        if matches!((previous, kind), (Line::Prose, Line::Bird) | (Line::Bird, Line::Prose)) {
            let error = Diagnostic::error(span, "a line of code is next to a line of comment");
            diagnostics.push(error.help("put a blank line between them, or start both with `>`"));
        }
        previous = kind;
        code.extend(std::iter::repeat_n(' ', hidden));
        code.push_str(&line[hidden..]);
    }
    diagnostics.extend(open_block.map(|span| Diagnostic::error(span, "this block has no `\\end{code}`")));
    code
}
