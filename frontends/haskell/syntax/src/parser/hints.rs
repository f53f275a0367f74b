//! Guesses which extension a parse error is for want of, from the tokens that lead up to it.

use super::{Kind, Parser};
use crate::Extension;

/// How far back a symbol, and a keyword that opens a block, may be from the error that it causes.
const SYMBOL_REACH: usize = 4;
const KEYWORD_REACH: usize = 40;

impl Parser<'_> {
    pub(super) fn missing_extension(&self) -> Option<String> {
        let within = |reach: usize| (self.position.saturating_sub(reach)..=self.position).rev();
        let symbol = within(SYMBOL_REACH).find_map(|index| self.symbol_of_extension(index));
        let (what, name) =
            symbol.or_else(|| within(KEYWORD_REACH).find_map(|index| self.keyword_of_extension(index)))?;
        Some(match crate::Extensions::check_name(name) {
            Ok(()) => format!("{what} needs the extension `{name}`"),
            Err(_) => format!("{what} needs the extension `{name}`, which is not supported"),
        })
    }

    fn symbol_of_extension(&self, index: usize) -> Option<(&'static str, &'static str)> {
        let (before, token) = (self.token_at(index.checked_sub(1)?), self.token_at(index));
        let follows = |kind| before.kind == kind && before.span.end == token.span.start;
        let is_off = |extension| !self.has(extension);
        Some(match token.text.as_str() {
            _ if token.kind == Kind::Literal => return None,
            "#" if follows(Kind::OpenParen) && is_off(Extension::UnboxedTuples) => ("`(#`", "UnboxedTuples"),
            "#" | "##" if token.touches_left && is_off(Extension::MagicHash) => ("a final `#`", "MagicHash"),
            "#" if token.is_prefix() && is_off(Extension::OverloadedLabels) => ("`#name`", "OverloadedLabels"),
            "?" if token.is_prefix() && is_off(Extension::ImplicitParams) => ("`?name`", "ImplicitParams"),
            "∷" | "→" | "←" | "⇒" | "∀" => ("this symbol", "UnicodeSyntax"),
            "$" | "$$" if token.is_prefix() => ("a splice", "TemplateHaskell"),
            "|" | "||" if follows(Kind::OpenBracket) => ("a quotation", "TemplateHaskell"),
            "%" if token.is_prefix() => ("a multiplicity", "LinearTypes"),
            _ => return None,
        })
    }

    fn keyword_of_extension(&self, index: usize) -> Option<(&'static str, &'static str)> {
        let token = self.token_at(index);
        match token.text.as_str() {
            _ if token.kind != Kind::VarId => None,
            "mdo" | "rec" if self.at(Kind::LeftArrow) => Some(("a recursive block", "RecursiveDo")),
            "proc" if self.at(Kind::RightArrow) => Some(("`proc`", "Arrows")),
            _ => None,
        }
    }
}
