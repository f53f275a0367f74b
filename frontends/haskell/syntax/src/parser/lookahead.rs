//! Decides between productions that start alike. Each scan steps over whole brackets, so parsing stays linear.

use super::{Kind, Parser};
use crate::Extension;

impl Parser<'_> {
    /// The index after the token at `index`, or after the whole bracket that it opens.
    pub(super) fn skip(&self, index: usize) -> usize {
        let token = self.token_at(index);
        if token.kind.opens_bracket() { token.link as usize + 1 } else { index + 1 }
    }

    /// The index of the first token from `start` on that is no part of a list of binders, as after `forall`.
    pub(super) fn skip_binders(&self, start: usize) -> usize {
        let mut index = start;
        while matches!(self.kind_at(index), Kind::VarId | Kind::OpenParen) {
            index = self.skip(index);
        }
        index
    }

    /// The tokens from here to the end of the item or enclosing bracket, without those in inner brackets.
    fn outer_tokens(&self) -> impl Iterator<Item = (usize, Kind)> {
        std::iter::successors(Some(self.position), |&index| Some(self.skip(index)))
            .map(|index| (index, self.kind_at(index)))
            .take_while(|(_, kind)| !matches!(kind, Kind::NewItem | Kind::Dedent | Kind::Semicolon | Kind::End))
            .take_while(|(_, kind)| !kind.closes_bracket())
    }

    /// Whether `wanted` comes before any of `stops`.
    pub(super) fn sees(&self, wanted: Kind, stops: &[Kind]) -> bool {
        self.outer_tokens().map(|(_, kind)| kind).take_while(|kind| !stops.contains(kind)).any(|kind| kind == wanted)
    }

    /// Whether a statement is `pattern <- ..`.
    pub(super) fn sees_bind(&self) -> bool {
        use Kind::*;
        const NOT_IN_PATTERN: [Kind; 14] =
            [Comma, Bar, Equals, Backslash, Do, Mdo, Let, In, If, Then, Else, Case, Of, Where];
        self.sees(LeftArrow, &NOT_IN_PATTERN)
    }

    /// Whether a pattern in brackets is `expression -> ..`.
    pub(super) fn sees_view(&self) -> bool {
        self.sees(Kind::RightArrow, &[Kind::Comma, Kind::DoubleColon])
    }

    /// Whether a left-hand side has the form `pattern op pattern`, for a variable `op`.
    pub(super) fn sees_infix_definition(&self) -> bool {
        let mut after_operand = false;
        for (index, kind) in self.outer_tokens() {
            let defines = match kind {
                Kind::Equals | Kind::Bar | Kind::DoubleColon => return false,
                Kind::Backquote => self.kind_at(index + 1) == Kind::VarId && self.kind_at(index + 2) == Kind::Backquote,
                Kind::Bang | Kind::Tilde => after_operand && !self.marks_pattern(index),
                _ => after_operand && kind.is_variable_symbol(),
            };
            if defines {
                return true;
            }
            after_operand = !kind.is_symbol() && !matches!(kind, Kind::Backquote | Kind::At);
        }
        false
    }

    /// Whether a constructor declaration has the form `type op type`.
    pub(super) fn sees_infix_constructor(&self) -> bool {
        let stops = [Kind::Bar, Kind::Deriving];
        self.sees(Kind::ConSym, &stops) || self.sees(Kind::Backquote, &stops)
    }

    /// Whether a `!` or `~` after an operand starts a pattern, rather than being an operator.
    pub(super) fn marks_pattern(&self, index: usize) -> bool {
        let token = self.token_at(index);
        match token.kind {
            Kind::Tilde => token.is_prefix() || self.extensions.report_edition,
            _ => token.is_prefix() && (self.has(Extension::BangPatterns) || !self.extensions.report_edition),
        }
    }
}
