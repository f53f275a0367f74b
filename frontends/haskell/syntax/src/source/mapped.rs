//! Text that remembers where in the user's files each part of it came from.

use hsc_diagnostics::Span;
use std::ops::Range;

struct Piece {
    offset: usize,
    origin: Span,
    /// Copied byte for byte, rather than produced by the macro call at `origin`.
    is_copy: bool,
}

#[derive(Default)]
pub struct MappedText {
    pub text: String,
    pieces: Vec<Piece>,
}

impl MappedText {
    /// Appends text that stands at `address`.
    pub fn copy(&mut self, text: &str, address: u32) {
        let end = address + text.len() as u32;
        match self.pieces.last_mut() {
            Some(last) if last.is_copy && last.origin.end == address => last.origin.end = end,
            _ => self.pieces.push(Piece { offset: self.text.len(), origin: Span::new(address, end), is_copy: true }),
        }
        self.text.push_str(text);
    }

    /// Appends text that replaces what stands at `origin`.
    pub fn replace(&mut self, text: &str, origin: Span) {
        self.pieces.push(Piece { offset: self.text.len(), origin, is_copy: false });
        self.text.push_str(text);
    }

    pub fn locate(&self, range: Range<usize>) -> Span {
        let first = self.origin_of_byte(range.start);
        if range.is_empty() {
            Span::new(first.start, first.start)
        } else {
            first.to(self.origin_of_byte(range.end - 1))
        }
    }

    fn origin_of_byte(&self, offset: usize) -> Span {
        match self.pieces[..self.pieces.partition_point(|piece| piece.offset <= offset)].last() {
            Some(piece) if piece.is_copy => {
                let address = piece.origin.start + (offset - piece.offset) as u32;
                Span::new(address, address + 1)
            }
            Some(piece) => piece.origin,
            None => Span::NOWHERE,
        }
    }
}
