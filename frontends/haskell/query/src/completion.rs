//! The names that could finish the word before the cursor.

use crate::words::{self, KEYWORDS, Prefix};
use crate::{Analysis, Catalogue, Category};
use hsc_diagnostics::Span;
use hsc_haskell_names::{Entity, InScope};
use hsc_haskell_syntax::ast::{is_constructor, is_operator, written_name};
use rustc_hash::FxHashSet;
use std::ops::Range;

pub struct Completion {
    pub label: String,
    pub category: Category,
    /// Its type or kind.
    pub detail: Option<String>,
}

impl Completion {
    fn plain(label: &str, category: Category) -> Completion {
        Completion { label: label.to_owned(), category, detail: None }
    }

    fn of(entity: &Entity, catalogue: &Catalogue) -> Completion {
        let detail = catalogue.show_type_of(entity.global);
        Completion { detail, ..Completion::plain(&entity.label, catalogue.category(entity)) }
    }
}

/// The top-level names and the qualifiers that start with a prefix, in order.
pub fn completions_in_scope(scope: &[InScope], catalogue: &Catalogue, prefix: &Prefix) -> Vec<Completion> {
    let is_reached =
        |it: &&InScope| prefix.qualifier.map_or(!it.needs_qualifier, |qualifier| it.qualifier == qualifier);
    let entities = scope.iter().filter(is_reached).map(|it| &it.entity);
    let entities = entities.filter(|entity| entity.label.starts_with(prefix.text) && !is_operator(&entity.label));
    let qualifiers: FxHashSet<_> = scope.iter().filter(|it| it.needs_qualifier).map(|it| it.qualifier).collect();
    let qualifiers = modules(qualifiers.iter().map(|qualifier| qualifier.as_str()), prefix);
    let mut found: Vec<_> = entities.map(|entity| Completion::of(entity, catalogue)).chain(qualifiers).collect();
    found.sort_by(|a, b| (&a.label, &a.detail).cmp(&(&b.label, &b.detail)));
    found.dedup_by(|a, b| a.label == b.label && a.detail == b.detail);
    found
}

/// Each is given from the part that the cursor is in.
fn modules<'a>(names: impl IntoIterator<Item = &'a str>, prefix: &Prefix) -> Vec<Completion> {
    let rest = |name: &'a str| prefix.qualifier.map_or(Some(name), |it| name.strip_prefix(it)?.strip_prefix('.'));
    let fitting = names.into_iter().filter_map(rest).filter(|rest| rest.starts_with(prefix.text));
    fitting.map(|rest| Completion::plain(rest, Category::Module)).collect()
}

impl Analysis {
    /// The text to replace, and the candidates, locals first. `importable` lists the modules that an import could name.
    pub fn complete(&self, offset: usize, importable: impl FnOnce() -> Vec<String>) -> (Range<usize>, Vec<Completion>) {
        let (text, at) = (&self.file().text, Span::new(self.address(offset), self.address(offset)));
        let (prefix, catalogue) = (Prefix::before(text, offset), self.catalogue());
        let line = text[words::line_start(text, offset)..offset].trim_start_matches(['>', ' ']);
        let import = self.imports.iter().find(|import| import.items.is_some() && import.span.covers(at));
        let found = if line.starts_with("import ") && !line.contains('(') {
            modules(importable().iter().map(String::as_str), &prefix)
        } else if let Some(import) = import {
            let mut members = self.dependencies.iter().flat_map(|dependency| dependency.names.members());
            let exports =
                members.find(|it| written_name(it.module) == written_name(import.module)).map(|it| &it.exports);
            let fitting = exports.into_iter().flatten().filter(|entity| entity.label.starts_with(prefix.text));
            fitting.map(|entity| Completion::of(entity, &catalogue)).collect()
        } else if prefix.qualifier.is_some() {
            completions_in_scope(&self.index.scope, &catalogue, &prefix)
        } else {
            let keywords = KEYWORDS.iter().map(|keyword| Completion::plain(keyword, Category::Keyword));
            let (locals, globals) = (self.locals(at), completions_in_scope(&self.index.scope, &catalogue, &prefix));
            let all = locals.into_iter().chain(globals).chain(self.guesses(at)).chain(keywords);
            let mut variables = FxHashSet::default();
            let is_unhidden = |it: &Completion| is_constructor(&it.label) || variables.insert(it.label.clone());
            all.filter(|it| it.label.starts_with(prefix.text)).filter(is_unhidden).collect()
        };
        (prefix.range, found)
    }

    /// Those in scope at the nearest name of the same declaration, innermost first.
    fn locals(&self, at: Span) -> Vec<Completion> {
        let earlier =
            self.index.mentions.iter().filter(|it| (self.file().base..=at.start).contains(&it.name.span.start));
        let is_near = |start: u32| {
            let between = self.sources.text(Span::new(start, at.start));
            between.split('\n').skip(1).all(|line| line.starts_with([' ', '\t', '\r', '>']) || line.is_empty())
        };
        let nearest = earlier.max_by_key(|it| it.name.span.start).filter(|it| is_near(it.name.span.start));
        let binder = |local: Option<hsc_haskell_syntax::ast::LocalId>| Some(&self.index.locals[local?.0 as usize]);
        let visible = std::iter::successors(nearest.and_then(|it| binder(it.innermost)), |it| binder(it.outer));
        let complete = |local: &hsc_haskell_names::LocalBinder| Completion {
            detail: self.notes.variables.get(&local.name.target).map(ToString::to_string),
            ..Completion::plain(
                &local.name.text,
                if local.is_type { Category::TypeVariable } else { Category::Variable },
            )
        };
        visible.map(complete).collect()
    }

    /// In a declaration that does not parse, any of its other words may be a local.
    fn guesses(&self, at: Span) -> Vec<Completion> {
        let before = self.damaged.iter().filter(|span| span.start <= at.start).max();
        let is_open =
            |span: &&Span| span.covers(at) || self.sources.text(Span::new(span.end, at.start)).trim().is_empty();
        let Some(&span) = before.filter(is_open) else { return Vec::new() };
        let is_other = |&(start, word): &(usize, &str)| {
            let start = span.start + start as u32;
            let is_variable = word.starts_with(char::is_lowercase) && !KEYWORDS.contains(&word);
            is_variable && !Span::new(start, start + word.len() as u32).covers(at)
        };
        let others = words::all(self.sources.text(span)).filter(is_other);
        others.map(|(_, word)| Completion::plain(word, Category::Variable)).collect()
    }
}
