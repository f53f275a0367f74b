//! The layout rule.
//!
//! Note [Layout without inserted tokens]
//! A token that starts a line at or left of the current block's column is seen as `NewItem` or `Dedent`,
//! which no production accepts, so whatever is being parsed stops there. An implicit block also ends at
//! any other token that it cannot use, as in `(let x = 1 in x)`: that is the Report's parse-error rule.

use super::{Kind, Parsed, Parser};
use crate::Extension;
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    Plain,
    /// A `do` block, which `NondecreasingIndentation` lets start at the enclosing block's column.
    Statements,
    /// The alternatives of `\cases`, which may start with a guard.
    Cases,
    /// After an error, parsing resumes at the next item.
    Recovering,
}

impl Parser<'_> {
    /// The kind of a token as the current block sees it.
    pub(super) fn kind_at(&self, index: usize) -> Kind {
        let token = self.token_at(index);
        match token.column.cmp(&self.indent) {
            Ordering::Equal if token.starts_line && self.item_start != Some(index) => Kind::NewItem,
            Ordering::Less if token.starts_line => Kind::Dedent,
            _ => token.kind,
        }
    }

    pub(super) fn with_indent<T>(&mut self, indent: u32, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.indent, indent);
        let result = parse(self);
        self.indent = outer;
        result
    }

    /// Takes a semicolon, written or implied.
    pub(super) fn eat_separator(&mut self) -> bool {
        if self.at(Kind::NewItem) {
            self.item_start = Some(self.position);
            return true;
        }
        self.eat(Kind::Semicolon)
    }

    /// Takes a separator only if `keyword` follows it, as before the `else` of an `if` in a `do` block.
    pub(super) fn skip_separator_before(&mut self, keyword: Kind) {
        let next = self.position + usize::from(self.at(Kind::Semicolon));
        if self.token_at(next).kind == keyword && self.eat_separator() {
            self.require(Extension::DoAndIfThenElse, self.span(), "starting a statement with this keyword");
            while self.eat_separator() {}
        }
    }

    pub(super) fn block_of<T>(&mut self, block: Block, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        self.block(block, |parser| item(parser).map(|parsed| items.push(parsed)))?;
        Ok(items)
    }

    pub(super) fn block(&mut self, block: Block, mut item: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let first = *self.token();
        if first.kind == Kind::OpenBrace {
            self.bump();
            return self.with_indent(0, |parser| parser.items(block, &mut item).and_then(|()| parser.close(first)));
        }
        let may_align = block == Block::Statements && self.has(Extension::NondecreasingIndentation);
        if first.column + u32::from(may_align) <= self.indent {
            return Ok(());
        }
        let result = self.with_indent(first.column, |parser| parser.items(block, &mut item));
        self.item_start = None;
        result
    }

    fn items(&mut self, block: Block, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let recovers = block == Block::Recovering && self.indent > 0;
        loop {
            while self.eat_separator() {}
            if self.at_block_end()
                || !(recovers || self.may_start_item() || block == Block::Cases && self.at(Kind::Bar))
            {
                return Ok(());
            }
            let start = self.position;
            let result = item(self);
            let is_separated = matches!(self.kind(), Kind::NewItem | Kind::Semicolon);
            match result {
                Ok(()) if is_separated => {}
                Ok(()) if !recovers || self.at_block_end() => return Ok(()),
                Ok(()) => self.recover(self.stray_token(), start),
                Err(_) if recovers => self.recover(result, start),
                Err(_) => return result,
            }
        }
    }

    fn at_block_end(&self) -> bool {
        matches!(self.kind(), Kind::Dedent | Kind::End | Kind::CloseBrace)
    }

    fn may_start_item(&self) -> bool {
        use Kind::*;
        let kind = self.kind();
        let continues = matches!(kind, Where | Then | Else | Of | In | Comma | Bar | DoubleColon | RightArrow | DotDot);
        let is_operator = matches!(kind, VarSym | ConSym | Dot | Star | Backquote);
        !(continues || is_operator || kind.closes_bracket())
    }

    /// The error for a token that follows a complete declaration.
    pub(super) fn stray_token(&self) -> Parsed<()> {
        let hint = match self.token().kind {
            _ if self.token().starts_line => Some("check that this line is aligned with the block that it belongs to"),
            Kind::Equals => Some("check this line's indentation; in a `do` block, a definition starts with `let`"),
            Kind::LeftArrow => Some("`<-` belongs in a `do` block, whose statements must all start in one column"),
            _ => None,
        };
        self.unexpected("the end of the declaration")
            .map_err(|error| Box::new(error.maybe_help(hint.map(String::from))))
    }

    /// Records the error of the item that began at `start`, and skips to the next.
    fn recover(&mut self, failure: Parsed<()>, start: usize) {
        self.diagnostics.extend(failure.err().map(|error| *error));
        self.bump_if(self.position == start);
        while !matches!(self.kind(), Kind::NewItem | Kind::Dedent | Kind::End) {
            self.bump();
        }
        self.damaged.push(self.since(self.token_at(start).span));
    }
}
