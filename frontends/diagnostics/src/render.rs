//! Shows a diagnostic with the source that it speaks of.

use crate::{Diagnostic, Severity, SourceFile, Sources, Span};
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Plain,
    Ansi,
}

impl Diagnostic {
    /// The whole message, with `FILE:LINE:COLUMN` and without a final newline.
    pub fn render(&self, sources: &Sources, colour: Colour) -> String {
        let title = match self.severity {
            Severity::Error => Level::ERROR.primary_title(&self.message),
            Severity::Warning(flag) => Level::WARNING.primary_title(&self.message).id(format!("-W{flag}")),
        };
        let group = Group::with_title(title)
            .elements(self.snippets(sources))
            .elements(self.notes.iter().map(|note| Level::NOTE.message(note)))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        let renderer = if colour == Colour::Ansi { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }

    /// One snippet for each file that has a label, the file of the main span first.
    fn snippets<'a>(&'a self, sources: &'a Sources) -> Vec<Snippet<'a, Annotation<'a>>> {
        let primary = (AnnotationKind::Primary, self.span, self.label.as_str());
        let related = self.related.iter().map(|label| (AnnotationKind::Context, label.span, label.message.as_str()));
        let mut by_file: Vec<(&SourceFile, Vec<Mark>)> = Vec::new();
        for mark in std::iter::once(primary).chain(related) {
            let Some(file) = sources.file(mark.1) else { continue };
            match by_file.iter_mut().find(|(seen, _)| seen.base == file.base) {
                Some((_, marks)) => marks.push(mark),
                None => by_file.push((file, vec![mark])),
            }
        }
        by_file.iter().map(|(file, marks)| snippet(file, marks)).collect()
    }
}

type Mark<'a> = (AnnotationKind, Span, &'a str);

/// Only the lines between the marks are handed over, so the cost does not grow with the file.
fn snippet<'a>(file: &'a SourceFile, marks: &[Mark<'a>]) -> Snippet<'a, Annotation<'a>> {
    // The end of the file is shown on the last line that has text.
    let last = file.text.trim_end().len();
    let range = |span: Span| file.offset(span.start).min(last)..file.offset(span.end.max(span.start)).min(last);
    let (line, from) = file.line_at(marks.iter().map(|mark| range(mark.1).start).min().unwrap_or(0));
    let end = marks.iter().map(|mark| range(mark.1).end).max().unwrap_or(from);
    let to = file.text[end..].find('\n').map_or(file.text.len(), |newline| end + newline + 1);
    let annotations = marks.iter().map(|&(kind, span, text)| {
        let bytes = range(span);
        kind.span(bytes.start - from..bytes.end - from).label((!text.is_empty()).then_some(text))
    });
    Snippet::source(&file.text[from..to]).line_start(line).path(&file.path).annotations(annotations)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_shows_its_place_labels_and_help() {
        let mut sources = Sources::default();
        let file = sources.add("A.hs", "module A where\nf = 1\nf = 2\n");
        let diagnostic =
            Diagnostic::error(file.span(21..22), "twice").related(file.span(15..16), "first").help("rename");
        let text = diagnostic.render(&sources, Colour::Plain);
        for part in ["error: twice", "A.hs:3:1", "- first", "help: rename"] {
            assert!(text.contains(part), "{part} is missing from\n{text}");
        }
    }
}
