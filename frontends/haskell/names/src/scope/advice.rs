//! The wording of errors about names that mean nothing or too much.

use super::{Entry, TopScope};
use hsc_diagnostics::{Diagnostic, Span, did_you_mean};
use hsc_haskell_syntax::ast::{Name, Namespace, is_constructor, prefix_form};

/// On each line, a module and the names that people often forget to import from it.
const COMMON_NAMES: &str = include_str!("common_names.txt");

/// Modules, each with the qualifiers that it usually goes by.
const COMMON_QUALIFIERS: &[(&str, &[&str])] = &[
    ("Data.ByteString", &["B", "BS"]),
    ("Data.ByteString.Char8", &["BC", "B8", "C", "C8"]),
    ("Data.ByteString.Lazy", &["BL", "LBS"]),
    ("Data.IntMap", &["IM", "IntMap"]),
    ("Data.IntSet", &["IS", "IntSet"]),
    ("Data.List", &["L", "List"]),
    ("Data.List.NonEmpty", &["NE", "NonEmpty"]),
    ("Data.Map", &["M", "Map"]),
    ("Data.Sequence", &["Seq"]),
    ("Data.Set", &["S", "Set"]),
    ("Data.Text", &["T", "Text"]),
    ("Data.Text.IO", &["TIO"]),
    ("Data.Text.Lazy", &["TL"]),
    ("Data.Vector", &["V", "Vector"]),
    ("Data.Vector.Mutable", &["MV"]),
    ("Data.Vector.Unboxed", &["U", "VU"]),
];

impl TopScope<'_> {
    pub(super) fn ambiguous(&self, name: &Name, meanings: &[&Entry]) -> Diagnostic {
        let mut error = Diagnostic::error(name.span, format!("`{name}` is ambiguous"));
        for entry in meanings {
            let own = self.own.iter().find(|(global, _)| *global == entry.entity.global);
            error = match self.import_of(entry) {
                None => error.related(own.map_or(Span::NOWHERE, |own| own.1), "it could be the one defined here"),
                Some(import) if import.span == Span::NOWHERE => error.note("it could be the one from `Prelude`"),
                Some(import) => error.related(import.span, format!("it could be the one from `{}`", import.module)),
            };
        }
        match meanings.iter().find_map(|entry| self.import_of(entry)) {
            Some(import) => error.help(format!(
                "qualify it, or hide one: `import {} hiding ({})`",
                import.module,
                prefix_form(&name.text)
            )),
            None => error,
        }
    }

    /// `locals` are further candidates for a near name.
    pub fn not_in_scope(
        &self,
        name: &Name,
        namespace: Namespace,
        locals: impl Iterator<Item = &'static str>,
    ) -> Diagnostic {
        let what = match namespace {
            Namespace::Type => "the type or class",
            Namespace::Value if is_constructor(&name.text) => "the constructor",
            Namespace::Value => "the variable",
        };
        let reachable =
            self.entries.values().flatten().filter(|entry| {
                entry.entity.global.namespace == namespace && self.is_reached_by(entry, name.qualifier())
            });
        let near = did_you_mean(&name.text, reachable.map(|entry| entry.entity.label.as_str()).chain(locals));
        Diagnostic::error(name.span, format!("{what} `{name}` is not in scope"))
            .maybe_help(self.missing_import(name, namespace))
            .maybe_help(near)
    }

    fn missing_import(&self, name: &Name, namespace: Namespace) -> Option<String> {
        let qualifier = name.qualifier();
        if let Some(import) = self.labelled(name.text, namespace).iter().find_map(|entry| self.import_of(entry)) {
            let qualifier_is_known = qualifier.is_none_or(|qualifier| self.has_qualifier(qualifier));
            if qualifier_is_known {
                return Some(format!("`{}.{}` is in scope", import.qualifier(), name.text));
            }
        }
        let exporter = self.imports.iter().find(|(import, interface)| {
            qualifier.is_none_or(|qualifier| qualifier == import.qualifier())
                && interface.find(name.text, namespace).next().is_some()
        });
        match (exporter, qualifier) {
            (Some((import, _)), _) => Some(format!("`{}` exports it, but the import leaves it out", import.module)),
            (None, Some(qualifier)) if self.has_qualifier(qualifier) => None,
            (None, Some(qualifier)) => Some(unknown_qualifier(&qualifier)),
            (None, None) if name.text == "#" || name.text == "##" => {
                Some("a name or a literal that ends in `#` needs the extension `MagicHash`".into())
            }
            (None, None) if name.text == "?" => Some("`?name` needs the extension `ImplicitParams`".into()),
            (None, None) if name.text == "mdo" || name.text == "rec" => {
                Some("this keyword needs the extension `RecursiveDo`".into())
            }
            (None, None) => usual_home(name).map(|module| format!("`{module}` has it: add `import {module}`")),
        }
    }
}

fn unknown_qualifier(qualifier: &str) -> String {
    let advice = match COMMON_QUALIFIERS.iter().find(|(_, usual)| usual.contains(&qualifier)) {
        Some((module, _)) => format!(": add `import qualified {module} as {qualifier}`"),
        None if qualifier.contains('.') => format!(": add `import qualified {qualifier}`"),
        None => String::new(),
    };
    format!("no module is imported as `{qualifier}`{advice}")
}

fn usual_home(name: &Name) -> Option<&'static str> {
    let mut homes = COMMON_NAMES.lines().filter_map(|line| line.split_once(' '));
    homes.find(|(_, names)| names.split_whitespace().any(|known| name.text == known)).map(|(module, _)| module)
}
