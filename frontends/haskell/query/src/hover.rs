//! The type of what is under the cursor, and the comment on a definition.

use crate::catalogue::show_signature;
use crate::{Analysis, Occurrence, Symbol, words};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{Namespace, Target, prefix_form};
use hsc_haskell_types::Type;
use std::ops::Range;

/// A longer expression is cut short.
const LONGEST_QUOTE: usize = 60;

pub struct Hover {
    pub span: Span,
    /// Haskell: a signature or a declaration.
    pub code: String,
    /// The type that a polymorphic name has at this use.
    pub instance: Option<String>,
    pub symbol: Option<Symbol>,
}

impl Analysis {
    /// Describes the smallest name, expression or pattern that covers a selection, which may be empty.
    pub fn hover(&self, selection: Range<usize>) -> Option<Hover> {
        let last = self.file().text.ceil_char_boundary(selection.start + 1).max(selection.end);
        let wanted = self.file().span(selection.start..last);
        let name = self.occurrence_at(selection.start);
        let covering = name.filter(|it| it.mention.name.span.covers(wanted));
        covering.and_then(|it| self.describe(it)).or_else(|| self.expression(wanted)).or_else(|| self.describe(name?))
    }

    fn expression(&self, wanted: Span) -> Option<Hover> {
        let around = self.notes.places.iter().filter(|(span, _)| span.covers(wanted));
        let &(span, ty) = around.min_by_key(|(span, _)| span.end - span.start)?;
        let text = self.sources.text(span);
        let quote: String = text.lines().next()?.chars().take(LONGEST_QUOTE).collect();
        let ellipsis = if quote.len() < text.len() { " ..." } else { "" };
        Some(Hover { span, code: format!("{quote}{ellipsis} :: {ty}"), instance: None, symbol: None })
    }

    fn describe(&self, Occurrence { symbol, span, mention, .. }: Occurrence) -> Option<Hover> {
        let (name, catalogue) = (mention.name, self.catalogue());
        let hover = |code, instance| Some(Hover { span, code, instance, symbol: Some(symbol) });
        let noted = self.notes.variables.get(&name.target).copied();
        let (ty, shown) = match name.target {
            Target::Global(global) if global.namespace == Namespace::Type => {
                return hover(catalogue.declaration(global)?, None);
            }
            Target::Local(local) if self.index.locals[local.0 as usize].is_type => {
                return hover(format!("{} :: {}", name.text, noted?.show_kind()), None);
            }
            Target::Global(global) => noted.or_else(|| catalogue.type_of(global)).map(|ty| (ty, show_signature(ty)))?,
            // Its quantifier stays, to tell its own type variables from those around it.
            _ => noted.map(|ty| (ty, ty.to_string()))?,
        };
        let used_at = self.notes.places.iter().rfind(|(span, _)| *span == name.span).map(|(_, ty)| ty.to_string());
        let instance = used_at.filter(|used_at| is_instantiated(ty, used_at) && !mention.is_binder);
        hover(format!("{} :: {shown}", prefix_form(&name.text)), instance)
    }

    /// The comment lines above the signature or the definition of something that this module binds.
    pub fn documentation(&self, symbol: Symbol) -> Option<String> {
        let binder = self.binder(symbol)?;
        let file = self.sources.file(binder)?;
        let (above, name) =
            (&file.text[..words::line_start(&file.text, file.offset(binder.start))], self.sources.text(binder));
        let mut lines: Vec<&str> = above.lines().rev().take_while(|line| !line.trim().is_empty()).collect();
        let signs = |line: &&str| {
            let (names, rest) = line.split_once("::").unwrap_or((line, ""));
            (!rest.is_empty() || words::all(names).count() == 1) && words::all(names).any(|(_, word)| word == name)
        };
        lines.drain(..lines.iter().position(signs).map_or(0, |signature| signature + 1));
        let comments: Vec<&str> = lines.iter().map_while(|line| line.trim_start().strip_prefix("--")).collect();
        let first = comments.iter().position(|line| line.trim_start().starts_with('|'))?;
        let text: Vec<&str> =
            comments[..=first].iter().rev().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        Some(text.join("\n").trim_start_matches([' ', '|']).to_owned())
    }
}

fn is_instantiated(general: Type, used_at: &str) -> bool {
    general.is_forall() && general.split_forall().2.to_string() != used_at
}
