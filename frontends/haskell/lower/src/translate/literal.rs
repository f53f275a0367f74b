//! Literals.

use super::Translator;
use super::library::Known;
use hsc_haskell_types::elaborated::Literal;
use hsc_il::{Atom, Name, Tail};
use hsc_matching::Emit;

impl Translator<'_> {
    /// Every literal is an atom, but for a string that is not empty.
    pub(super) fn literal(&mut self, literal: &Literal) -> Option<Atom> {
        Some(match literal {
            Literal::Int(value) => Atom::Int(*value),
            Literal::Char(code) => Atom::Int((*code).into()),
            Literal::Address(bytes) => Atom::text(bytes),
            Literal::Integer(value) => Atom::integer(value),
            Literal::Float(value) => Atom::float(*value),
            Literal::Double(value) => Atom::double(*value),
            Literal::String(text) if text.is_empty() => Atom::Con(self.nil()),
            Literal::String(_) => return None,
        })
    }

    pub(super) fn unpack(&mut self, text: &[u32]) -> Tail {
        let (unpack, nil) = (self.known(Known::UnpackAppend), self.nil());
        self.pure_call(unpack, vec![Atom::text(&modified_utf8(text)), Atom::Con(nil)])
    }

    /// A string that is unpacked once for the whole run.
    pub(super) fn shared_string(&mut self, text: &[u32]) -> Atom {
        let global = self.il.anonymous_global();
        self.define(global, |this| this.delay(|this| this.unpack(text)));
        global.into()
    }
}

/// A string as the source might show it.
pub(super) fn quoted(text: &[u32]) -> Name {
    let escape = |&code: &u32| char::from_u32(code).map_or(format!("\\{code}"), |it| it.escape_debug().to_string());
    Name::from(&format!("\"{}\"", text.iter().map(escape).collect::<String>()))
}

/// UTF-8, with surrogates allowed and with the null character in two bytes, so that a zero can end the text.
fn modified_utf8(text: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for &code in text {
        let (lead, continuations) = match code {
            1..0x80 => (0, 0),
            0 | 0x80..0x800 => (0xc0, 1),
            0x800..0x10000 => (0xe0, 2),
            _ => (0xf0, 3),
        };
        bytes.push(lead | (code >> (6 * continuations)) as u8);
        bytes.extend((0..continuations).rev().map(|index| 0x80 | (code >> (6 * index) & 0x3f) as u8));
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::modified_utf8;

    #[test]
    fn text_is_utf8_without_zeros() {
        let text = "aé€😀";
        assert_eq!(modified_utf8(&text.chars().map(u32::from).collect::<Vec<_>>()), text.as_bytes());
        assert_eq!(modified_utf8(&[0, 0xd800]), [0xc0, 0x80, 0xed, 0xa0, 0x80]);
    }
}
