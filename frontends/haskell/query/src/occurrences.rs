//! What the name at a place means, and where else it stands.

use crate::{Analysis, words};
use hsc_diagnostics::Span;
use hsc_haskell_names::Mention;
use hsc_haskell_syntax::ast::{Global, Target};
use ustr::Ustr;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Global(Global),
    /// Known by where it is bound, as sugar may bind one written variable several times.
    Local(Span, Ustr),
}

/// A place that spells a name.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub symbol: Symbol,
    pub text: Ustr,
    /// Without its qualifier, parentheses or backquotes.
    pub span: Span,
    pub is_binder: bool,
    pub(crate) mention: Mention,
}

impl Analysis {
    pub(crate) fn address(&self, offset: usize) -> u32 {
        self.file().base + offset as u32
    }

    pub(crate) fn symbol(&self, mention: &Mention) -> Option<Symbol> {
        match mention.name.target {
            Target::Global(global) => Some(Symbol::Global(global)),
            Target::Local(local) => {
                Some(Symbol::Local(self.index.locals[local.0 as usize].name.span, mention.name.text))
            }
            Target::Unresolved { .. } => None,
        }
    }

    fn occurrence(&self, mention: &Mention) -> Option<Occurrence> {
        let (name, is_binder) = (mention.name, mention.is_binder);
        let (skipped, spelling) = words::bare(self.sources.text(name.span));
        let start = name.span.start + skipped as u32;
        let span = (name.text == spelling).then(|| Span::new(start, start + spelling.len() as u32))?;
        Some(Occurrence { symbol: self.symbol(mention)?, text: name.text, span, is_binder, mention: *mention })
    }

    /// The name that the cursor is in, or else just after. Of a punned field, the variable.
    pub fn occurrence_at(&self, offset: usize) -> Option<Occurrence> {
        let at = self.address(offset);
        let touching = self.index.mentions.iter().filter(|it| it.name.span.covers(Span::new(at, at)));
        let fitness = |it: &Occurrence| (at < it.mention.name.span.end, matches!(it.symbol, Symbol::Local(..)));
        touching.filter_map(|mention| self.occurrence(mention)).max_by_key(fitness)
    }

    /// Every place that spells this name, whatever it means there, in order.
    pub fn occurrences_of(&self, text: Ustr) -> Vec<Occurrence> {
        let mentions = self.index.mentions.iter().filter(|mention| mention.name.text == text);
        let mut found: Vec<Occurrence> = mentions.filter_map(|mention| self.occurrence(mention)).collect();
        found.sort_by_key(|it| (it.span, !it.is_binder));
        found.dedup_by_key(|it| (it.span, it.symbol));
        found
    }

    /// Where a local, or one of the module's own globals, is bound.
    pub fn binder(&self, symbol: Symbol) -> Option<Span> {
        let binds = |mention: &&Mention| mention.is_binder && self.symbol(mention) == Some(symbol);
        let spelt = |mention: &Mention| self.occurrence(mention).map_or(mention.name.span, |it| it.span);
        let implicit = if let Symbol::Local(span, _) = symbol { Some(span) } else { None };
        self.index.mentions.iter().find(binds).map(spelt).or(implicit).filter(|&span| span != Span::NOWHERE)
    }

    /// The module that an import under the cursor names.
    pub fn import_at(&self, offset: usize) -> Option<Ustr> {
        let at = self.address(offset);
        self.imports.iter().find(|import| import.module_span.covers(Span::new(at, at))).map(|import| import.module)
    }
}
