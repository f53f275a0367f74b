//! The edits that give something a new name, and the evidence that they changed nothing else.

use crate::words::{self, KEYWORDS};
use crate::{Analysis, Occurrence, Symbol};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{is_constructor, is_operator};
use rustc_hash::FxHashMap;
use std::ops::Range;

const RESERVED_OPERATORS: &[&str] = &["..", ":", "::", "=", "\\", "|", "<-", "->", "@", "~", "=>"];

/// hsc reads these as comments, but GHC refuses one that names what is not there.
const PRAGMAS_WITH_NAMES: &[&str] =
    &["INLINABLE", "INLINEABLE", "SPECIALISE", "SPECIALIZE", "MINIMAL", "DEPRECATED", "WARNING"];

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// Says why one name cannot take the place of another.
pub fn check_new_name(old: &str, new: &str) -> Result<(), String> {
    let is_word = words::all(new).next() == Some((0, new)) && !new.starts_with(|c: char| c.is_numeric() || c == '\'');
    let is_comment = new.len() > 1 && new.chars().all(|c| c == '-');
    if !is_word || is_comment || new == "_" || KEYWORDS.contains(&new) || RESERVED_OPERATORS.contains(&new) {
        return Err(format!("`{new}` is not a name"));
    }
    let class = match (is_operator(old), is_constructor(old)) {
        same if same == (is_operator(new), is_constructor(new)) => return Ok(()),
        (true, true) => "be an operator that starts with `:`",
        (true, false) => "be an operator that does not start with `:`",
        (false, true) => "start with a capital letter",
        (false, false) => "start with a small letter",
    };
    Err(format!("the new name of `{old}` must {class}"))
}

impl Analysis {
    /// Renames some occurrences of one name in the module's own file. A field pun is written out.
    pub fn renaming(&self, occurrences: &[Occurrence], new: &str) -> Vec<Edit> {
        let Some(&Occurrence { text: old, symbol, .. }) = occurrences.first() else { return Vec::new() };
        let mut sharing: FxHashMap<Span, Vec<Symbol>> = FxHashMap::default();
        self.occurrences_of(old).iter().for_each(|it| sharing.entry(it.span).or_default().push(it.symbol));
        let fields = self.index.scope.iter().filter(|it| it.entity.label == old && it.entity.is_field());
        let fields: Vec<Symbol> = fields.map(|it| Symbol::Global(it.entity.global)).collect();

        let edit = |&Occurrence { span, symbol, .. }: &Occurrence| {
            let is_field = fields.contains(&symbol);
            let text = match sharing[&span].iter().any(|other| fields.contains(other) != is_field) {
                true if is_field => format!("{new} = {old}"),
                true => format!("{old} = {new}"),
                false => new.to_owned(),
            };
            Edit { range: self.file().offset(span.start)..self.file().offset(span.end), text }
        };
        let mut edits: Vec<Edit> = occurrences.iter().map(edit).collect();
        if matches!(symbol, Symbol::Global(_)) && occurrences.iter().any(|it| it.is_binder) {
            let in_pragmas = mentions_in_pragmas(&self.file().text, &old);
            edits.extend(in_pragmas.map(|start| Edit { range: start..start + old.len(), text: new.to_owned() }));
        }
        edits.sort_by_key(|edit| edit.range.start);
        edits.dedup_by_key(|edit| edit.range.start);
        edits
    }

    /// Which mentions mean the same thing, whatever it is called. A renaming that captures a name changes this.
    pub fn binding_structure(&self) -> Vec<usize> {
        let mut numbers = FxHashMap::default();
        let number = |mention: &hsc_haskell_names::Mention| {
            let next = numbers.len();
            *numbers.entry(mention.name.target).or_insert(next)
        };
        self.index.mentions.iter().map(number).collect()
    }
}

fn mentions_in_pragmas<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    text.match_indices("{-#").flat_map(move |(open, _)| {
        let start = open + "{-#".len();
        let head = text[start..].split(['"', '#']).next().unwrap_or_default();
        let mut names = words::all(head.split("::").next().unwrap_or_default());
        let has_names = names.next().is_some_and(|(_, word)| PRAGMAS_WITH_NAMES.contains(&&*word.to_uppercase()));
        names.filter(move |&(_, word)| has_names && word == name).map(move |(at, _)| start + at)
    })
}
