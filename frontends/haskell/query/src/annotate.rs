//! The module's text with its inferred types written in.

use crate::catalogue::show_signature;
use crate::{Analysis, words};
use hsc_haskell_syntax::ast::prefix_form;

impl Analysis {
    /// A top-level variable gets a signature. A local one gets a comment, as its type may mention variables that the
    /// source cannot name. Each goes on a line of its own, so the layout keeps its meaning.
    pub fn with_inferred_types(&self) -> String {
        let (file, mut inferred) = (self.file(), self.notes.inferred.clone());
        let own = file.span(0..file.text.len());
        inferred.retain(|(name, _)| own.covers(name.span) && name.text == words::bare(self.sources.text(name.span)).1);
        inferred.sort_by_key(|&(name, binding)| (binding.start, name.span));
        inferred.dedup_by_key(|(name, _)| name.span);

        let newline = if file.text.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut text, mut copied) = (String::new(), 0);
        for (name, binding) in inferred {
            let Some(&ty) = self.notes.variables.get(&name.target) else { continue };
            let start = file.offset(binding.start);
            let line = words::line_start(&file.text, start);
            let before = &file.text[line..start];
            let blank = |(at, c): (usize, char)| if c == '\t' || c == '>' && at == 0 { c } else { ' ' };
            let margin: String = before.char_indices().map(blank).collect();
            let comment = if name.as_global().is_some() && margin == before { "" } else { "-- " };
            text += &file.text[std::mem::replace(&mut copied, line)..line];
            text += &format!("{margin}{comment}{} :: {}{newline}", prefix_form(&name.text), show_signature(ty));
        }
        text + &file.text[copied..]
    }
}
